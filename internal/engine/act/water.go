package act

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules/quirk"
	"github.com/inkwick/inkwick/rng"
)

// Wet is [Do] for water that arrives in that way.
func Wet(s *item.Scene, it item.Item, how item.Wetting, rule func(Act)) error {
	if how != item.FellIn && how != item.Dipped {
		return fmt.Errorf("%w: wetting %q", item.ErrInvalid, how)
	}
	return Do(s, it, rule)
}

// StaysDry reports whether grease or luck keeps water off paper.
func (a Act) StaysDry(how item.Wetting, ungreased notice.ID) bool {
	if state := a.Item.Common(); state.Greased {
		if rng.OneIn(a.Dice, 2) {
			state.Greased = false
			a.Change(ungreased, event.AspectWear)
		}
		return true
	}
	return how == item.FellIn && rng.Below(a.Dice, a.Hero.Luck+5, 20)
}

// BillDip bills unpaid paper that is about to be blanked, if the ruleset bills that wetting.
func (a Act) BillDip(how item.Wetting, billed notice.ID) {
	if how == item.Dipped && a.Quirk(quirk.DipBills) {
		a.MustBuy(billed)
	}
}
