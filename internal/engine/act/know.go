package act

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
	"github.com/inkwick/inkwick/rng"
)

// Discover identifies a kind, if it is new, and exercises wisdom.
func (a Act) Discover(t item.Type) {
	if a.Recognize(t) {
		a.Exercise(event.Wis)
	}
}

// Recognize identifies a kind without exercise, and reports whether it was new.
func (a Act) Recognize(t item.Type) bool {
	if a.Identified(t) || a.Is(item.Hallucinating) && a.Quirk(quirk.HallucinationBlocksDiscovery) {
		return false
	}
	a.Memory.Discover(t)
	Send(a, a.To(nil).About(notice.Discover, t))
	return true
}

// OfferName lets the player name the item's kind, if it is seen and neither identified nor named.
func (a Act) OfferName() {
	if a.Item.Common().Known.Look {
		a.OfferNameOfSeen()
	}
}

// OfferNameOfSeen is [Act.OfferName] for a look that the hero has seen on another item of the kind.
func (a Act) OfferNameOfSeen() {
	t := a.Item.Type()
	if a.Host == nil || a.Identified(t) || a.Memory.Names[t] != "" {
		return
	}
	if name := Tidy(Ask(a, event.OfferName{Notice: a.To(nil).With(a.Item).About(notice.Call, t)}).Name); name != "" {
		a.Memory.Call(t, name)
	}
}

// MakesOutLooks reports whether the hero's mind is clear enough to take in a label or cover.
func (a Act) MakesOutLooks() bool {
	return !a.Is(item.Hallucinating) || a.Quirk(quirk.HallucinationSeesLooks)
}

// See makes the item seen, unless hallucination hides its looks. Blindness is the caller's to test.
func (a Act) See() {
	if !a.MakesOutLooks() {
		return
	}
	if t := a.Item.Type(); t.Class == item.Scroll {
		a.Memory.Labels.Add(t.Kind)
	}
	Set(a, &a.Item.Common().Known.Look, true, event.AspectKnowledge)
}

// IsRitual reports whether a type is the Book of the Dead, under whatever name.
func (a Act) IsRitual(t item.Type) bool {
	if t.Class != item.Book {
		return false
	}
	row := a.Rules.Books.Find(t.Kind)
	return row != nil && row.Use == rules.RitualBook
}

// Learn gives the hero a spell for so many turns, and returns its index in the list. A new spell
// goes to the end, or to the place of its letter.
func (a Act) Learn(row *rules.BookRow, turns int) int {
	spells := &a.Memory.Spells
	at := slices.IndexFunc(*spells, func(s item.Spell) bool { return s.Kind == row.Kind })
	if at >= 0 {
		(*spells)[at].Turns = turns
		return at
	}
	if row.Letter != "" {
		at = slices.IndexFunc(*spells, func(s item.Spell) bool {
			other := a.Rules.Books.Find(s.Kind)
			return other != nil && letterRank(other.Letter) > letterRank(row.Letter)
		})
	}
	if at < 0 {
		at = len(*spells)
	}
	*spells = slices.Insert(*spells, at, item.Spell{Kind: row.Kind, Turns: turns})
	return at
}

func letterRank(letter string) int {
	return strings.Index("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", letter)
}

// TooDim refuses a book or scroll to a hero without the wits for it, and reports whether it did.
func (a Act) TooDim() bool {
	if a.Hero.Int >= a.Rules.Books.MinInt {
		return false
	}
	rng.Discard(a.Dice, 2)
	a.Tell(notice.BookTooDim)
	return true
}

// Confound confuses a hero whom any writing bewilders, and reports whether it did.
func (a Act) Confound() bool {
	if !a.Role().Has(rules.Confounded) {
		return false
	}
	a.Tell(notice.BookConfounds)
	a.Afflict(notice.Confuse, item.Confused, rng.Die(a.Dice, 10))
	return true
}
