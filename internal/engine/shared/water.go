package shared

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// CheckWetting reports a way of getting wet that does not exist.
func CheckWetting(how item.Wetting) error {
	if how != item.FellIn && how != item.Dipped {
		return fmt.Errorf("%w: wetting %q", item.ErrInvalid, how)
	}
	return nil
}

// StaysDry reports whether grease or luck keeps water off paper.
func StaysDry(a act.Act, how item.Wetting, ungreased notice.ID) bool {
	if state := a.Item.Common(); state.Greased {
		if rng.OneIn(a.Dice, 2) {
			state.Greased = false
			a.Change(ungreased)
		}
		return true
	}
	return how == item.FellIn && rng.Below(a.Dice, a.Hero.Luck+5, 20)
}

// BillDip bills unpaid paper that is about to be blanked, if the ruleset bills that wetting.
func BillDip(a act.Act, how item.Wetting, billed notice.ID) {
	if how == item.Dipped && a.Quirk(quirk.DipBills) {
		MustBuy(a, billed)
	}
}
