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

// A Wish is the item that a player has asked for. It does not apply any limit on what the game grants.
// Package loot turns a Wish into an item.
type Wish struct {
	// Class is book, scroll, lamp, marker or one of the ruleset's own.
	Class item.Class

	// Kind is empty if the wish leaves the kind to chance. A lamp is then chosen among the kinds that have
	// Look.
	Kind item.Kind
	Look rules.Look

	// Count is at least 1. It is more only for items that stack.
	Count int

	// Beatitude says whether to bless or curse the item. It counts only if HasBeatitude is set.
	Beatitude    item.Beatitude
	HasBeatitude bool

	Greased bool

	// Erosion is the wear or the proofing that the player asked for. Most games grant neither.
	Erosion item.Erosion

	// Lit asks for a lamp that is burning. It is never set for another class.
	Lit bool

	// Charges counts only if HasCharges is set. That happens only for a marker or a charged class.
	Charges    int
	HasCharges bool

	// Name is the item's own name, as typed.
	Name string

	// Classless reports that the text named an item by its kind alone, as "levitation"
	// does. If your game has a potion, ring or wand of that name, you may want to grant that instead.
	Classless bool

	// Doubt is set if the player asked for a kind that does not exist in this game. Kind is then empty. NetHack
	// grants a random item of the class. A kinder game can show Doubt and ask again.
	Doubt *ParseError
}

// ParseWish reads a player's wish for an item, such as "2 blessed scrolls of fire". It rolls no dice and
// changes nothing. It accepts what [Parse] does, except for a material, "magical" and square brackets.
//
// A count and adjectives such as "blessed", "greased", "lit" or "fireproof" may come before the noun.
// "(lit)" and "named" with a name may come after it. "+45", "(45)" and "(0:45)" ask for a marker's charges.
// "-1" asks for none, and also for a curse unless the wish gives a beatitude.
//
// The noun is one of:
//
//	scroll of fire, fire scroll     that kind; likewise for a spellbook or a game's own class
//	fireball, oil lamp, novel       that kind, if only one class has it; see Wish.Classless
//	scroll labeled KIRJE            the kind with that look in this game, identified or not
//	red spellbook                   likewise
//	scroll called junk              the kind to which the player has given that name
//	blank scroll, blank spellbook   blank paper; also after "unlabeled"
//	scroll, ?, spellbook, +, lamp   a random one of the class
//	lantern, marker, paperback, lamp of oil
//
// Spaces and hyphens within a kind or look do not matter, and neither do British spellings. "detect food"
// also means "food detection".
//
// It is not an error to ask for a scroll or spellbook whose kind, look or name does not exist. See
// [Wish.Doubt]. An error is a [*ParseError], unless the scene lacks its rules or its memory.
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
	if p.Class == item.Scroll || p.isConsumed() || stacks(s.Rules, p.Class.Of(p.Kind)) {
		wish.Count = p.Count
	}
	charged := p.Class == item.Marker || p.isCharged()
	if charged && p.Gauge == ShowsCharges {
		wish.Charges, wish.HasCharges = p.Charges, true
	}
	wish.enchant(p.plus, charged)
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
func (w *Wish) enchant(plus string, charged bool) {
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
	if charged && !w.HasCharges {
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
