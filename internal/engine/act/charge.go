package act

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// Charge is [Do] for charging from a source with that beatitude.
func Charge(s *item.Scene, it item.Item, power item.Beatitude, rule func(Act)) error {
	if err := power.Validate(); err != nil {
		return err
	}
	return Do(s, it, rule)
}

// Glow shows a glow of the item. A blind hero feels it instead, without its color.
func (a Act) Glow(id notice.ID) {
	if a.Is(item.Blind) && id != notice.GlowBrief {
		id = If(id == notice.GlowFeeble, notice.GlowFeebleFelt, notice.GlowFelt)
	}
	a.Change(id, event.AspectCharges)
}

// Drain takes an item's charges, unless it is blessed or has none.
func (a Act) Drain(charges *int) {
	if a.Item.Common().Beatitude == item.Blessed || *charges <= 0 {
		a.Tell(notice.GearUnchanged)
		return
	}
	*charges = 0
	a.Change(notice.GearDrained, event.AspectCharges)
}

// Overcharged rolls whether one more charging destroys an item that has had some already.
func (a Act) Overcharged(recharged int) bool {
	n := min(recharged, 7)
	return n > 0 && rng.Below(a.Dice, n*n*n, 343)
}

// RaiseCharges charges a wand or book towards a target. It always adds at least one charge.
func (a Act) RaiseCharges(charges *int, target int, power item.Beatitude) {
	if power != item.Blessed {
		target = rng.Die(a.Dice, target)
	}
	*charges = min(max(*charges+1, target), a.Rules.Scrolls.NumberLimit)
}

// CountCharging notes one more charging of a tool.
func (a Act) CountCharging(recharged *int) {
	Set(a, recharged, min(*recharged+1, 7), event.AspectCharges)
}

// Restock charges a marker or a kit from a source that is not cursed.
func (a Act) Restock(charges *int, power item.Beatitude) {
	floor, glow := 50, notice.GlowWhite
	if power == item.Blessed {
		*charges += 15 + rng.Draw(a.Dice, 16)
		floor, glow = If(*charges > 50, 75, 50), notice.GlowBlue
	} else {
		*charges += 10 + rng.Draw(a.Dice, 11)
	}
	*charges = min(max(*charges, floor), a.Rules.Scrolls.NumberLimit)
	a.Glow(glow)
}
