package message

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Check finds the misspellings that [New] and [Catalogue.With] cannot, because they do not know the
// game. Call it in a test. It reports:
//
//   - a term for a kind, look or school that the ruleset does not have;
//   - a term for any other word that neither the library nor the game uses;
//   - a line for one kind, such as "scroll.custom:insight", if the ruleset has no such kind or step;
//   - a line for one word, such as "effect.damage/fire", if no spell has that word;
//   - an attribute that a term has and no line asks for, or the other way round;
//   - a plural category that the language does not have.
//
// The words are the game's own: the nouns of its monsters and gear, and the parts of a [Body].
// Check covers the fallbacks too, but not what comes unchanged from [English] or [Chinese].
// The error lists every fault, each an [ErrLine]. For a nil ruleset it is an [item.ErrInvalid].
func (c *Catalogue) Check(r *rules.Ruleset, words ...string) error {
	if r == nil {
		return act.ErrNilRules
	}
	k := checker{known: vocabulary(r, words), kinds: kindGlossaries(r), carried: map[string]notice.ID{}, asked: map[string]notice.ID{}}
	for ; c != nil; c = c.fallback {
		k.check(c.own())
	}
	for _, name := range slices.Sorted(maps.Keys(k.carried)) {
		if k.asked[name] == "" {
			k.fault(k.carried[name], "no line asks for the attribute %q", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(k.asked)) {
		if k.carried[name] == "" {
			k.fault(k.asked[name], "no term has the attribute %q", name)
		}
	}
	return errors.Join(k.faults...)
}

type checker struct {
	known map[term]bool

	// kinds are the glossaries of the ruleset's classes.
	kinds []glossary

	// carried and asked have, for each attribute, a term that has it and a line that asks for it.
	carried, asked map[string]notice.ID

	faults []error
}

func (k *checker) fault(key notice.ID, format, word string) {
	k.faults = append(k.faults, lineError(key, fmt.Errorf(format, word)))
}

func (k *checker) check(own *tables) {
	for _, t := range own.sortedTerms() {
		for _, a := range own.terms[t].attributes {
			k.carry(t.key(), a.names, own.grammar)
		}
		if !own.builtIn(t.key()) {
			k.checkTerm(t.key(), t)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(own.templates)) {
		if own.builtIn(key) {
			continue
		}
		if kind := asPattern(key).kind; kind != "" && !isPhrase(key) && !k.knows(kind, k.kinds...) && !k.knows(kind, steps) {
			k.fault(key, "the ruleset has no kind %q, and no step of that name", kind)
		}
		if bare, words := cutWord(asPattern(key).id); words != "" {
			for word := range strings.SplitSeq(words, ids.WordSeparator) {
				k.checkTerm(key, term{wordsOf[bare], word})
			}
		}
		if _, its := cutNames(string(key)); isPhrase(key) {
			k.carry(key, its, own.grammar)
		}
		k.checkLine(key, own.templates[key], own.grammar)
	}
}

func (t *tables) builtIn(key notice.ID) bool {
	line := t.lines[key]
	return line != "" && (line == model().lines[key] || line == Chinese.own().lines[key])
}

func (k *checker) checkTerm(key notice.ID, t term) {
	switch {
	case k.known[t], t.glossary == plurals && (k.knows(t.word, nouns) || k.knows(t.word, k.kinds...)):
	case t.glossary == descriptions:
		k.fault(key, "the ruleset has no class or class/kind %q", t.word)
	case slices.Contains([]glossary{books, scrolls, lamps, markers, looks, schools}, t.glossary), t.glossary.isGamesClass():
		k.fault(key, "the ruleset has no "+string(t.glossary)+" %q", t.word)
	default:
		k.fault(key, "neither the library nor the game uses the word %q", t.word)
	}
}

func (k *checker) knows(word string, in ...glossary) bool {
	return slices.ContainsFunc(in, func(g glossary) bool { return k.known[term{g, word}] })
}

// carry notes the names for which a term or a phrase has something to say.
func (k *checker) carry(key notice.ID, its names, g grammar) {
	for _, name := range its {
		if k.carried[name] = key; isCategory(name) && g.has(category(name)) {
			k.asked[name] = key // by every count
		}
	}
}

func (k *checker) checkLine(key notice.ID, line template, g grammar) {
	for _, p := range line {
		switch {
		case p.base == caseQuestion:
			k.carry(key, p.asked, g)
		case numbers[p.base] == nil:
			k.ask(key, &p)
		case p.asked != nil && !g.has(category(p.asked[0])):
			k.fault(key, "the language has no plural category %q", p.asked[0])
		}
		if t, ok := asTerm(notice.ID(p.base)); ok {
			k.checkTerm(key, t)
		}
		k.checkLine(key, p.yes, g)
		k.checkLine(key, p.no, g)
	}
}

func (k *checker) ask(key notice.ID, p *piece) {
	for _, name := range p.asked {
		if k.asked[name] = key; countedWords[p.base] != nil && category(name) == other {
			k.carried[name] = key // a noun has a plural even if no term gives one
		}
	}
}

func kindGlossaries(r *rules.Ruleset) (kinds []glossary) {
	for _, class := range r.AllClasses() {
		kinds = append(kinds, glossary(class))
	}
	return kinds
}

// vocabulary returns the terms that a game can ever look up.
func vocabulary(r *rules.Ruleset, own []string) map[term]bool {
	known := map[term]bool{}
	add := func(word string, to ...glossary) {
		for _, g := range to {
			known[g.of(strings.TrimSpace(word))] = true
		}
	}
	// Chinese translates every word of the library's own.
	for t := range Chinese.own().terms {
		if slices.Contains([]glossary{nouns, body, states, options, wards, potions, conditions, damageTypes, stats}, t.glossary) {
			known[t] = true
		}
	}
	for _, word := range slices.Concat(own, []string{event.AcidBlob, event.YellowLight, event.BlackLight}) {
		add(word, nouns, body, options, wards, potions, conditions, damageTypes, stats)
	}
	for _, class := range r.AllClasses() {
		add(string(class), descriptions)
		for _, look := range r.Looks(class) {
			if class != item.Scroll {
				add(string(look), looks)
			}
		}
		for _, row := range r.Rows(class) {
			add(class.Of(row.Kind).String(), descriptions)
			add(string(row.Kind), glossary(class))
			add(string(row.Look), looks)
			if spell := r.Spell(class.Of(row.Kind)); spell != nil {
				addSteps(spell, add)
			}
			if isTool(class) {
				add(string(row.Look), nouns)
			}
			if class == item.Lamp {
				add(string(row.Kind), nouns)
			}
		}
	}
	for i := range r.Books.Rows {
		add(string(r.Books.Rows[i].School), schools)
	}
	for i := range r.Classes {
		add(string(r.Classes[i].Class), nouns)
	}
	return known
}
