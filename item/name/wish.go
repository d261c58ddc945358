package name

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Wish is what a player has asked for, before any limit on what is granted. Package loot grants
// one.
type Wish struct {
	// Class is [item.Book], [item.Scroll], [item.Lamp] or [item.Marker].
	Class item.Class

	// Kind is empty if it is left to chance. For a lamp, the choice is then among the kinds that have
	// Look.
	Kind item.Kind
	Look rules.Look

	// Count is 1 or more, and more only for scrolls and for lights that stack.
	Count int

	// Beatitude counts only if HasBeatitude is set.
	Beatitude    item.Beatitude
	HasBeatitude bool

	Greased bool

	// Erosion is the wear or the proofing that is asked for. Most games grant neither.
	Erosion item.Erosion

	// Lit is set only for a lamp.
	Lit bool

	// Charges counts only if HasCharges is set, which it is only for a marker.
	Charges    int
	HasCharges bool

	// Name is the item's own name, as typed.
	Name string

	// Classless reports that the text named a scroll or spellbook by its kind alone, as "levitation"
	// does. If your game has a potion, ring or wand of that name, you may want to grant that instead.
	Classless bool

	// Doubt is set if Kind is left to chance because the one asked for does not exist in this game.
	// NetHack grants a random one of the class; a kinder game can show this and ask again.
	Doubt *ParseError
}

// ParseWish reads a wish. It takes all that [Parse] does, rolls no dice and changes nothing. Before
// the noun may stand a count, "blessed" or "holy", "uncursed", "cursed" or "unholy", "greased",
// "lit", "burning" or "unlit", wear such as "burnt", and "fireproof", "fixed" or "erodeproof". "+10" asks
// for a marker's charges. A negative number asks for none, and for a curse unless a beatitude is given.
// After it may stand "(lit)", "(45)" or "(0:45)" for a marker's
// charges, and "named" with a name. The noun is one of:
//
//	scroll of fire, fire scroll     that kind; likewise for a spellbook or spell book
//	fireball, oil lamp, novel       that kind, if only one class has it
//	scroll labeled KIRJE            the kind with that look in this game, identified or not
//	red spellbook                   likewise
//	scroll called junk              the kind that the player has given that name
//	blank scroll, blank spellbook   blank paper; also after "unlabeled"
//	scroll, ?, spellbook, +, lamp   any of them
//	lantern, marker, paperback, lamp of oil
//
// Spaces and hyphens within a kind or look do not matter, nor do British spellings, and "detect
// food" is also "food detection". A scroll or spellbook whose kind, look or name does not exist is
// no error; see [Wish.Doubt]. An error is a [*ParseError], unless the scene lacks rules or a memory.
func ParseWish(s *item.Scene, text string) (Wish, error) {
	if s == nil || s.Rules == nil || s.Memory == nil {
		return Wish{}, s.Validate()
	}
	p := parser{rules: s.Rules, wish: true, nicknames: slices.Collect(maps.Values(s.Memory.Names))}
	if err := p.read(text); err != nil {
		return Wish{}, err
	}
	wish := Wish{
		Class: p.Class, Kind: p.Kind, Count: 1, Beatitude: p.Beatitude, HasBeatitude: p.HasBeatitude,
		Greased: p.Greased, Erosion: p.Erosion, Lit: p.Lit && p.Class == item.Lamp, Name: p.Name, Classless: p.bare,
		Doubt: p.doubt,
	}
	if p.Class == item.Scroll || stacks(s.Rules, p.Class.Of(p.Kind)) {
		wish.Count = p.Count
	}
	if p.Class == item.Marker && p.Gauge == ShowsCharges {
		wish.Charges, wish.HasCharges = p.Charges, true
	}
	wish.enchant(p.plus)
	if p.Kind != "" || p.Form == Unseen {
		return wish, nil
	}
	switch kinds := p.kindsIn(s); {
	case len(kinds) == 1:
		wish.Kind = kinds[0]
		return wish, nil
	case len(kinds) == 0:
		wish.Doubt = &ParseError{Err: ErrUnknown, Word: cmp.Or(p.Called, string(p.Look))}
	case p.Form == Called:
		return Wish{}, &ParseError{Err: ErrAmbiguous, Word: p.Called}
	}
	if isTool(p.Class) {
		wish.Look = p.Look
	}
	return wish, nil
}

// enchant takes a number with its sign, or "".
func (w *Wish) enchant(plus string) {
	if plus == "" {
		return
	}
	n, fits := number(plus[1:])
	if !fits {
		n = math.MaxInt32
	}
	if plus[0] == '-' && n > 0 {
		n = 0
		if !w.HasBeatitude {
			w.Beatitude, w.HasBeatitude = item.Cursed, true
		}
	}
	if w.Class == item.Marker && !w.HasCharges {
		w.Charges, w.HasCharges = n, true
	}
}

func stacks(r *rules.Ruleset, t item.Type) bool {
	row := r.Find(t)
	return row != nil && row.Traits.Has(rules.Stacks)
}

// kindsIn returns the kinds that have the line's look, or the player's name in it, in one game.
func (l *Line) kindsIn(s *item.Scene) (kinds []item.Kind) {
	for _, row := range s.Rules.Rows(l.Class) {
		t := l.Class.Of(row.Kind)
		fits := strings.EqualFold(tidy(s.Memory.Names[t]), l.Called)
		if l.Form != Called {
			fits = s.Look(t) == l.Look && l.Novel == (useOf(s.Rules, t) == rules.NovelBook)
		}
		if fits {
			kinds = append(kinds, row.Kind)
		}
	}
	return kinds
}

// useOf returns what a kind in the catalogue is for, if it is a book.
func useOf(r *rules.Ruleset, t item.Type) rules.Use {
	if t.Class != item.Book {
		return ""
	}
	return r.Books.Find(t.Kind).Use
}
