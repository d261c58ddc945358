package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Charge implements [item.Chargeable]. It only says that the book cannot be charged, unless
// [rules.BookVariants.Charged] is set.
func (b *Book) Charge(s *item.Scene, power item.Beatitude) error {
	if err := power.Validate(); err != nil {
		return err
	}
	return act.Do(s, b, func(a act.Act) {
		switch h := b.handle(a); {
		case !h.opts.Charged:
			a.Tell(ids.GearUnchargeable)
		case h.row.Use == rules.RitualBook:
			a.Tell(ids.GearUnchanged)
		case shared.Overcharged(a, b.Recharged):
			a.Destroy(ids.GearCrumbles)
		default:
			h.charge(power)
		}
	})
}

func (h handling) charge(power item.Beatitude) {
	if rng.OneIn(h.Dice, 2) {
		shared.CountCharging(h.Act, &h.book.Recharged)
	}
	if power == item.Cursed {
		shared.Drain(h.Act, &h.book.Charges)
		return
	}
	capacity := 8 + h.row.ExtraCharges
	shared.RaiseCharges(h.Act, &h.book.Charges, capacity-4+rng.Draw(h.Dice, 5), power)
	shared.Glow(h.Act, act.If(h.book.Charges >= capacity, ids.GlowBlue, ids.GlowBrief))
}
