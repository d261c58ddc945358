package loot_test

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// eachKind visits every kind of a ruleset that the hero can use.
func eachKind(r *rules.Ruleset, visit func(item.Type)) {
	for _, class := range sample.Classes(r) {
		for _, row := range r.Rows(class) {
			visit(class.Of(row.Kind))
		}
	}
}

// useFully uses an item to its end, with a player who answers, and passes on each event that is no bare notice.
func useFully(w *play.World, it item.Item, sent func(item.Event)) {
	s, kind := w.Scene, it.Type()
	w.Give(it)
	s.Host = item.HostFunc(func(e item.Event) {
		if _, bare := e.(*item.Notice); !bare {
			sent(e)
		}
		switch e := e.(type) {
		case *event.PickPoint:
			at := sample.Square(w.Dice)
			e.Point = &at
		case *event.PickDirection:
			e.Direction, e.Slope = &item.Point{X: sample.Around(w.Dice, 1), Y: sample.Around(w.Dice, 1)}, sample.One(w.Dice, "", "", "", event.Up, event.Down)
		case *event.Zap:
			_ = spell.Walk(s, e, func(item.Point) spell.Square {
				return sample.One(w.Dice, spell.Floor, spell.Floor, spell.Wall, spell.Door)
			})
		case *event.Explode:
			if e.Origin != "" {
				_ = fire.Explode(s, e)
			}
		case *event.Belongings:
			_ = fire.HitPack(s, e)
		case *event.Text:
			e.Answer = w.Typed(item.Scroll)
		case *event.Find:
			e.Found = event.Elsewhere
		case *event.Species:
			e.Matches = []event.Breed{{Name: "newt", Is: sample.Some(w.Dice, 4, event.Own)}}
		}
	})
	// A use that the ruleset or the hero's state refuses sends nothing, which is no fault here.
	pack := loot.Pack(w.Pack)
	for result, _ := pack.Use(s, it); result.Busy; result, _ = pack.Continue(s) {
		s.Memory.Study.Left = min(s.Memory.Study.Left, 2)
		if sample.Rarely(w.Dice, 8) {
			s.Hero.Is.Add(item.Confused)
		}
	}
	if row := s.Rules.Books.Find(kind.Kind); kind.Class == item.Book && row.Use == rules.SpellBook {
		s.Memory.Spells = []item.Spell{{Kind: kind.Kind, Turns: 5000}}
		s.Hero.Is.Add(slices.Concat(row.Spell.Conditions, row.Spell.ImprovedConditions)...)
		s.Hero.Skills[row.School], s.Hero.Drained = sample.One(w.Dice, item.Unskilled, item.Expert), rules.Set[rules.Stat]{rules.Wisdom}
		_, _ = spell.Cast(s, kind.Kind)
		_ = spell.Invoke(s, kind.Kind)
	}
	if l, ok := it.(*lamp.Lamp); ok {
		if wielding, _ := l.Rub(s); wielding.Busy {
			_, _ = l.Rub(s)
		}
		_ = l.Burn(s, item.InPack(), 2000)
	}
}

func covered(patterns []item.Event, e item.Event) bool {
	return slices.ContainsFunc(patterns, func(pattern item.Event) bool { return table.Covers(pattern, e) })
}

func TestAKindSendsOnlyTheEventsThatAreListedForIt(t *testing.T) {
	trial.Slow(t)
	dice := rng.New(1)
	games := slices.Clone(sample.Games())
	for range 15 {
		if games = append(games, sample.Own(dice), sample.Mix(dice)); games[len(games)-1].Validate() != nil {
			games = games[:len(games)-1]
		}
	}
	for i, r := range games {
		eachKind(r, func(kind item.Type) { checkListed(t, dice, r, kind, terrains[i%len(terrains)]) })
	}
}

// A terrain is whether a scene has a map, with the calls that go with that.
type terrain struct {
	name     string
	square   func(item.Point) item.Square
	events   func(*rules.Ruleset, item.Type) (needed, optional []item.Event, err error)
	playable func(*rules.Ruleset, ...item.Event) (*rules.Ruleset, error)
}

var terrains = []terrain{
	{"without a map", nil, loot.Events, loot.Playable},
	{"with a map", play.Square, loot.EventsWithMap, loot.PlayableWithMap},
}

// checkListed uses a kind in random worlds, and reports each event that is not listed for it.
func checkListed(t *testing.T, dice rng.Source, r *rules.Ruleset, kind item.Type, world terrain) {
	t.Helper()
	if effect.NeedsMap(r.Spell(kind)) {
		world.square = play.Square // such a kind is listed as with a map, which every game that has it must have
	}
	needed, optional, err := world.events(r, kind)
	if err != nil {
		t.Fatal(err)
	}
	var unlisted rules.Set[notice.ID]
	for range 12 {
		w := play.New(dice, r)
		w.Scene.Square = world.square
		useFully(w, sample.OfType(dice, r, kind), func(e item.Event) {
			if !covered(needed, e) && !covered(optional, e) {
				unlisted.Add(e.Note().ID)
			}
		})
	}
	if len(unlisted) > 0 {
		t.Errorf("%s %s: %v sends %q unlisted", r.Name, world.name, kind, unlisted)
	}
}

// plainWorld has what loot.Events calls a plain game.
func plainWorld(dice rng.Source, r *rules.Ruleset) *play.World {
	w := play.New(dice, r)
	s := w.Scene
	s.Hero.Role, s.Hero.Race, s.Hero.Is, s.Place = "", "human", sample.Some(dice, 4, item.Confused), item.Place{}
	s.Hero.Nutrition, s.Hero.HasNutrition = 0, false
	s.Hero.Int = max(s.Hero.Int, r.Books.MinInt)
	must(0, s.Deal())
	for i := range w.Monsters {
		m := &w.Monsters[i]
		m.Is, m.Pack, m.Tameness = append(sample.Some(dice, 3, item.Peaceful, item.Undead), item.Seen, item.InView, item.InLine), nil, 0
	}
	w.Pack, w.Pile = nil, nil
	for _, gear := range []item.Gear{
		{Class: item.Wand, Charges: 3, Recharged: 5},
		{Class: item.Armor, Plus: 9, Traits: item.Traits{item.Flammable}, State: item.State{Slot: item.Cloak, Beatitude: sample.Beatitude(dice)}},
		{Class: item.Weapon, Plus: 9, State: item.State{Slot: item.Wielded}},
	} {
		w.Give(&gear)
	}
	if blank, err := loot.New(s, item.Scroll.Of(r.Scrolls.Blank())); err == nil {
		w.Give(blank)
	}
	return w
}

// asides come up in a plain game, but a kind works without them.
var asides = []notice.ID{notice.LampWield, ids.BookPractice, ids.SpellDoorBroken, ids.ScrollAlignment, notice.QueryFind, ids.FireAnger}

// sortOf names an event as a host's switch tells it apart, or returns "" for one that asks for nothing.
func sortOf(e item.Event) string {
	switch e.(type) {
	case *event.Change, *event.Conduct, *event.Exercise, *event.OfferName, *event.Confirm, *event.PickItems, *event.PickOne, *event.Fits,
		*event.Species, *event.Trail, *event.Belongings:
		return ""
	}
	if id := e.Note().ID; slices.Contains(asides, id) {
		return ""
	}
	sort, row := fmt.Sprintf("%T", e), reflect.ValueOf(e).Elem()
	for _, field := range []string{"Status", "Stat", "To", "Change", "What", "Op"} {
		if value := row.FieldByName(field); value.IsValid() {
			sort += " " + value.String()
		}
	}
	return sort
}

func TestTheNeededEventsAreThoseOfAPlainGame(t *testing.T) {
	trial.Slow(t)
	dice, curseless := rng.New(1), rules.NetHack500()
	curseless.Name = "a game without curses"
	none := rules.Beatitudes{Uncursed: 1}
	curseless.Scrolls.Beatitudes, curseless.Books.Beatitudes, curseless.Lamps.Beatitudes = none, none, none
	for _, r := range append([]*rules.Ruleset{curseless}, sample.Games()...) {
		// Few covers are dull or dusty, which would take many more deals to come up.
		r = r.Clone()
		for i := range r.Books.Covers {
			traits := sample.Some(dice, 2, rules.Dull, variant.Dusty)
			if !r.Books.DustyCovers {
				traits = slices.DeleteFunc(traits, func(trait rules.Trait) bool { return trait == variant.Dusty })
			}
			r.Books.Covers[i].Traits = traits
		}
		eachKind(r, func(kind item.Type) {
			if missing, unsent := compareNeeded(dice, r, kind, terrains[0], 5000); len(missing)+len(unsent) > 0 {
				t.Fatalf("%s: %v also needs %q, and never sends %q", r.Name, kind, missing, unsent)
			}
		})
	}
}

// compareNeeded uses a kind in plain games, and compares what it sends with what is listed as needed. It plays 30
// games, or up to most while a listed event has not come.
func compareNeeded(dice rng.Source, r *rules.Ruleset, kind item.Type, world terrain, most int) (missing, unsent rules.Set[string]) {
	needed, _, _ := world.events(r, kind)
	var want, got rules.Set[string]
	for _, e := range needed {
		want.Add("", sortOf(e))
	}
	for i := 0; i < 30 || len(got) < len(want) && i < most; i++ {
		w := plainWorld(dice, r)
		w.Scene.Square = world.square
		if book := r.Books.Find(kind.Kind); book != nil {
			w.Scene.Hero.Race = cmp.Or(book.Race, "human")
		}
		it, _ := loot.New(w.Scene, kind)
		if it.Common().Known.Look = true; r.HasBeatitudes(kind.Class) {
			it.Common().Beatitude = sample.Beatitude(dice)
		}
		useFully(w, it, func(e item.Event) { got.Add("", sortOf(e)) })
	}
	missing, unsent = slices.Clone(got), slices.Clone(want)
	missing.Remove(append(want, "")...)
	unsent.Remove(got...)
	return missing, unsent
}

func TestAPlayableRulesetIsValidAndNeedsOnlyWhatIsHandled(t *testing.T) {
	dice := rng.New(1)
	for _, r := range sample.Games() {
		var all []item.Event
		eachKind(r, func(kind item.Type) {
			needed, _, _ := loot.Events(r, kind)
			all = append(all, needed...)
		})
		if whole, err := loot.Playable(r, all...); err != nil || fmt.Sprint(whole) != fmt.Sprint(r) {
			t.Errorf("%s changes although every event is handled; error: %v", r.Name, err)
		}
		for _, handled := range [][]item.Event{nil, {&event.Lose{}}, append(sample.Some(dice, 3, all...), &event.Lose{}, &event.Afflict{})} {
			cut, err := loot.Playable(r, handled...)
			if err != nil {
				t.Fatalf("%s: %v", r.Name, err)
			}
			eachKind(cut, func(kind item.Type) {
				needed, _, _ := loot.Events(cut, kind)
				if i := slices.IndexFunc(needed, func(e item.Event) bool { return !covered(handled, e) }); i >= 0 {
					t.Errorf("%s: %v is left, and needs %s", r.Name, kind, needed[i].Note().ID)
				}
			})
		}
	}
}

func TestEventsAndPlayableRefuseBadInput(t *testing.T) {
	r := rules.NetHack500()
	_, _, unknown := loot.Events(r, item.Scroll.Of("rain"))
	_, _, noRules := loot.Events(nil, item.Scroll.Of("fire"))
	_, nilEvent := loot.Playable(r, (*event.Lose)(nil))
	_, invalid := loot.Playable(nil)
	if !errors.Is(unknown, item.ErrUnknownKind) || !errors.Is(noRules, item.ErrInvalid) ||
		!errors.Is(nilEvent, item.ErrInvalid) || !errors.Is(invalid, rules.ErrInvalidRuleset) {
		t.Errorf("the errors are %v; %v; %v; %v", unknown, noRules, nilEvent, invalid)
	}
}
