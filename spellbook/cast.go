package spellbook

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A Casting is what the rules add to one casting of a spell.
type Casting struct {
	// Failed means that the spell does not work: it is forgotten, or is [rules.Unarmored] and the
	// hero wears a suit.
	Failed bool

	// Turns is how long it lasts, if its row has a Duration.
	Turns int
}

// Cast does the bookkeeping of a spell that the hero has, when the game's own roll for casting it has
// succeeded. Its memory gains what [rules.Books.CastingRenews] gives. The effect is the game's.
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
		if gain, limit := renewal(a); spell.Turns > 0 && spell.Turns < limit {
			spell.Turns = min(spell.Turns+gain, limit)
		}
		casting.Turns = shared.Span(s.Dice, row.Duration)
	})
	return casting, err
}

func renewal(a act.Act) (gain, limit int) {
	switch wits := a.Hero.Int; a.Rules.Books.CastingRenews {
	case rules.RenewsFixed:
		return 500, 70000
	case rules.RenewsRolled:
		return 50 + rng.Draw(a.Dice, 100), 10000
	case rules.RenewsByWits:
		if wits > 6 && !a.Role().Has(rules.Unbookish) {
			return 3*wits + rng.Draw(a.Dice, 10*wits), 20000
		}
	}
	return 0, 0
}

// CastingCost returns the energy that a spell takes under [rules.Books.WieldedDiscount], where
// casting never fails and costs more instead. chance is the game's percent chance of success, from 1
// to 100; at 0 a spell cannot be cast. The cost is 500×level/chance. With the spell's book wielded it
// is half of that, but at least 5×level.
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
	err = act.Alone(s, func(a act.Act) {
		if held := act.InSlot(a.Pack(), item.Wielded); held != nil && held.Type() == item.Book.Of(kind) {
			cost = max(shared.Half(cost), 5*row.Level)
		}
	})
	return cost, err
}

// Lends reports whether the hero can cast the book's spell without knowing it, and without wear: under
// [rules.Books.Warded], a hero who has bound [item.Paimon] can, while the book is wielded.
func (b *Book) Lends(s *item.Scene) bool {
	return act.Check(s, b) == nil && s.Rules.Books.Warded && s.Hero.Is.Has(item.Paimon) &&
		b.Slot == item.Wielded && s.Rules.Books.Find(b.Kind).Use == rules.SpellBook
}

// Seal draws the seal of [item.Paimon] around the book, which goes blank. Binding her is the game's
// business. It needs [rules.Books.Warded], and a book that has a spell.
func (b *Book) Seal(s *item.Scene) error {
	return act.Do(s, b, func(a act.Act) {
		if _, err := spellRow(s, b.Kind); a.Refuse(err) || a.Lacks(s.Rules.Books.Warded, "seals") {
			return
		}
		h := b.handle(a)
		h.blank()
	})
}
