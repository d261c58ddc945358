package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// A ware is one line of the input that is about a book, scroll or lamp.
type ware struct {
	name.Line
	thing identify.Thing

	number  int
	unread  bool
	problem error
}

// appraise returns a line for each item, and the problems in the order of their lines.
func appraise(r *rules.Ruleset, tariff shop.Tariff, text string) (report string, problems []error) {
	tracker, err := identify.New(r)
	if err != nil {
		return "", []error{err}
	}
	wares := parse(r, text)
	a := appraisal{rules: r, tracker: tracker, tariff: tariff, known: map[item.Type]bool{}, unseen: unseenLooks(r, wares)}
	// What is surest goes first, so that a contradiction is laid to a price.
	for _, step := range []func(*ware) error{a.discover, a.find, a.quote} {
		for _, w := range wares {
			if w.problem == nil {
				w.problem = step(w)
			}
		}
	}
	var out strings.Builder
	for _, w := range wares {
		if !w.unread {
			odds, err := tracker.Odds(w.thing)
			w.problem = cmp.Or(w.problem, err)
			out.WriteString(w.Noun() + "\t" + odds.Kinds.String() + "\n")
		}
		if w.problem != nil {
			problems = append(problems, fmt.Errorf("line %d: %w", w.number, w.problem))
		}
	}
	return out.String(), problems
}

func parse(r *rules.Ruleset, text string) (wares []*ware) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, row := range strings.Split(text, "\n") {
		line, err := name.Parse(r, row)
		if errors.Is(err, name.ErrNoItem) || errors.Is(err, name.ErrOtherClass) || line.Class == item.Marker {
			continue
		}
		thing := identify.Thing{Class: line.Class, Look: line.Look, Kind: line.Kind, Count: line.Count, Ref: item.Ref(i + 1)}
		wares = append(wares, &ware{Line: line, thing: thing, number: i + 1, unread: err != nil, problem: err})
	}
	return wares
}

// unseenLooks returns the labels and covers that no line shows.
func unseenLooks(r *rules.Ruleset, wares []*ware) map[item.Class][]rules.Look {
	looks := map[item.Class][]rules.Look{item.Scroll: slices.Clone(r.Scrolls.Labels)}
	for _, cover := range r.Books.Covers {
		looks[item.Book] = append(looks[item.Book], cover.Look)
	}
	for _, w := range wares {
		looks[w.Class] = slices.DeleteFunc(looks[w.Class], func(look rules.Look) bool { return look == w.Look })
	}
	return looks
}

type appraisal struct {
	rules   *rules.Ruleset
	tracker *identify.Tracker
	tariff  shop.Tariff

	known  map[item.Type]bool
	unseen map[item.Class][]rules.Look
}

// discover takes an identified kind out of the running. Its line does not show its look, but any that
// no line shows will do in its place.
func (a *appraisal) discover(w *ware) error {
	t := w.Class.Of(w.Kind)
	if w.Kind == "" || w.Class == item.Lamp || a.known[t] {
		return nil
	}
	a.known[t] = true
	if a.rules.Find(t).Look != "" {
		return nil
	}
	looks := a.unseen[w.Class]
	if len(looks) == 0 {
		return fmt.Errorf("the other lines leave no appearance for %s: are they from one game?", w.Noun())
	}
	a.unseen[w.Class] = looks[1:]
	return a.tracker.Add(identify.Discovered{Type: t, Look: looks[0]})
}

func (a *appraisal) find(w *ware) error {
	if w.Kind != "" {
		return nil
	}
	if err := a.tracker.Add(identify.Found{Thing: w.thing}); err != nil || w.Look != "" {
		return err
	}
	// The line shows no look, but it does tell a novel from a spellbook, and a player's name for a kind
	// shows that the kind is not identified. Two kinds may have one name, so each line stands alone.
	var kinds []item.Kind
	for _, row := range a.rules.Rows(w.Class) {
		novel := w.Class == item.Book && a.rules.Books.Find(row.Kind).Use == rules.NovelBook
		if novel == w.Novel && (w.Form != name.Called || !a.known[w.Class.Of(row.Kind)]) {
			kinds = append(kinds, row.Kind)
		}
	}
	return a.tracker.Add(identify.Narrowed{Thing: w.thing, Kinds: kinds})
}

func (a *appraisal) quote(w *ware) error {
	switch {
	case w.Price.Amount == 0:
		return nil
	case !w.Price.Each && w.Price.Amount%w.Count != 0:
		return fmt.Errorf("%d zorkmids is not the price of %d like items, so it is left out", w.Price.Amount, w.Count)
	}
	if err := a.tracker.Add(identify.Asked{Thing: w.thing, Price: w.PriceOfOne(), Tariff: a.tariff}); err != nil {
		return fmt.Errorf("the price is left out; check -cha, -dupe and -rules: %w", err)
	}
	return nil
}
