package spellbook

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Casting is the result of [Cast].
type Casting struct {
	// Failed reports that the spell does not work. Either the hero has forgotten it, or it is
	// [rules.Unarmored] and the hero wears a suit.
	Failed bool

	// Turns is how long the spell lasts. It is 0 unless the book's row has a Duration.
	Turns int
}

// Cast updates the hero's memory after a casting, for a game that has its own rules of magic. Most
// games call spell.Cast instead, which does the whole casting and includes this.
//
// Call it when the game's own roll for a spell that the hero has learned has succeeded. The spell's
// memory gains what [rules.Books.CastingRenews] gives. The game carries out the effect.
func Cast(s *item.Scene, kind item.Kind) (casting Casting, err error) {
	spell, row, err := listedSpell(s, kind)
	if err != nil {
		return Casting{}, err
	}
	err = act.Alone(s, func(a act.Act) {
		if spell.Turns == 0 || row.Traits.Has(rules.Unarmored) && act.InSlot(a.Pack(), item.Suit) != nil {
			casting.Failed = true
			return
		}
		shared.Renew(a, spell)
		casting.Turns = shared.Span(s.Dice, row.Duration)
	})
	return casting, err
}

// CastingCost returns the energy that a spell takes in xNetHack, where a hard spell costs more
// instead of failing. It is for variants only: it needs [rules.Books.WieldedDiscount].
//
// The chance is the percent chance that the spell would have had, from 1 to 100. A spell with no
// chance cannot be cast. The cost is 500×level/chance. If the hero wields the spell's book, the
// cost is half of that, but at least 5×level.
func CastingCost(s *item.Scene, kind item.Kind, chance int) (cost int, err error) {
	row, err := spellRow(s, kind)
	switch {
	case err != nil:
		return 0, err
	case !s.Rules.Books.WieldedDiscount:
		return 0, act.Unsupported(s.Rules, "casting cost by chance")
	case chance < 1 || chance > 100:
		return 0, fmt.Errorf("%w: a chance of %d%%", item.ErrInvalid, chance)
	}
	cost = 500 * row.Level / chance
	err = act.Consult(s, func(a act.Act) {
		if held := act.InSlot(a.Pack(), item.Wielded); held != nil && held.Type() == item.Book.Of(kind) {
			cost = max(shared.Half(cost), 5*row.Level)
		}
	})
	return cost, err
}

// Lends reports whether the hero can cast the book's spell without knowing it and without wearing
// the book out. That is so while the book is wielded by a hero who has bound the spirit
// [item.Paimon]. It is for variants only: it is false unless [rules.Books.Warded] is set.
func (b *Book) Lends(s *item.Scene) bool {
	return act.CheckQuestion(s) == nil && b != nil && !b.Gone && b.Validate(s.Rules) == nil && s.Rules.Books.Warded && s.Hero.Is.Has(item.Paimon) &&
		b.Slot == item.Wielded && s.Rules.Books.Find(b.Kind).Use == rules.SpellBook
}

// Seal draws the seal of the spirit [item.Paimon] around the book, which goes blank. The game then
// binds her to the hero. The book must have a spell. Seal is for variants only: it needs
// [rules.Books.Warded].
func (b *Book) Seal(s *item.Scene) error {
	return act.Do(s, b, func(a act.Act) {
		if _, err := spellRow(s, b.Kind); a.Refuse(err) || a.Lacks(s.Rules.Books.Warded, "seals") {
			return
		}
		h := b.handle(a)
		h.blank()
	})
}
