package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// Glow shows a glow of the item. A blind hero feels it instead, without its color.
func Glow(a act.Act, id notice.ID) {
	if a.Is(item.Blind) && id != ids.GlowBrief {
		id = act.If(id == ids.GlowFeeble, ids.GlowFeebleFelt, ids.GlowFelt)
	}
	a.Change(id)
}

// Drain takes an item's charges, unless it is blessed or has none.
func Drain(a act.Act, charges *int) {
	if a.Item.Common().Beatitude == item.Blessed || *charges <= 0 {
		a.Tell(ids.GearUnchanged)
		return
	}
	*charges = 0
	a.Change(ids.GearDrained)
}

// Overcharged rolls whether one more charging destroys an item that has had some already.
func Overcharged(a act.Act, recharged int) bool {
	n := min(recharged, 7)
	return n > 0 && rng.Below(a.Dice, n*n*n, 343)
}

// Raise returns a number that rises from had to want, as far as a limit allows. One that is above the
// limit already stays as it is.
func Raise(had, want, limit int) int { return max(had, min(want, limit)) }

// RaiseCharges charges a wand or book towards a target. It always adds at least one charge.
func RaiseCharges(a act.Act, charges *int, target int, power item.Beatitude) {
	if power != item.Blessed {
		target = rng.Die(a.Dice, target)
	}
	*charges = Raise(*charges, max(*charges+1, target), a.Rules.Scrolls.NumberLimit)
}

// CountCharging notes one more charging of a tool.
func CountCharging(a act.Act, recharged *int) {
	act.Set(a, recharged, min(*recharged+1, 7), event.AspectCharges)
}

// Restock charges a marker or a kit from a source that is not cursed.
func Restock(a act.Act, charges *int, power item.Beatitude) {
	had, floor, glow := *charges, 50, ids.GlowWhite
	if power == item.Blessed {
		*charges += 15 + rng.Draw(a.Dice, 16)
		floor, glow = act.If(*charges > 50, 75, 50), ids.GlowBlue
	} else {
		*charges += 10 + rng.Draw(a.Dice, 11)
	}
	*charges = Raise(had, max(*charges, floor), a.Rules.Scrolls.NumberLimit)
	Glow(a, glow)
}
