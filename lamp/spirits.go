package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file has dNetHack's verbs, which package nethack exports and describes.

func (privateRules) Tend(a act.Act) {
	h := handlingOf(a)
	if h.lacksSpirits() {
		return
	}
	if h.cursed() {
		if rng.Below(h.Dice, 4, 20) {
			h.Destroy(ids.LampBanished)
			return
		}
		h.lamp.Beatitude = item.Uncursed
		h.Change(ids.LampUncursed)
	}
	if half := h.row().Capacity / 2; !h.endless() && !h.burnsAway() && h.reserve() < half {
		h.lamp.Fuel += half
		h.Change(notice.LampFilled)
	}
}

func (privateRules) Hellfire(a act.Act) item.Result {
	h := handlingOf(a)
	switch {
	case h.lacksSpirits():
		return item.Result{}
	case !h.oilLampInHand() || !h.lamp.Lit:
		return act.Free(h.Tell(ids.LampNoFlame))
	}
	target, picked := h.PickPoint(notice.AskTarget, 0)
	if !picked {
		return act.Free(notice.AskTarget)
	}
	h.lamp.Fuel -= h.nextWarning()
	h.Changed(event.AspectCharges)
	blowUp(h.At(target), ids.LampExplodesAimed, h.spiritDice(rng.Die(h.Dice, 5)))
	return act.Spent(ids.LampExplodesAimed)
}

func (privateRules) TopUp(a act.Act) item.Result {
	h := handlingOf(a)
	switch {
	case h.lacksSpirits():
		return item.Result{}
	case !h.oilLampInHand():
		return act.Free(notice.LampNothing)
	}
	h.fillTo(min(h.reserve()+10*h.spiritDice(5), h.row().Capacity))
	h.Change(notice.LampFilled)
	return act.Spent(notice.LampFilled)
}

func (h handling) lacksSpirits() bool { return h.Lacks(h.opts.Spirits, "maids or spirits") }

func (h handling) oilLampInHand() bool {
	return h.lamp.Slot == item.Wielded && h.powered(rules.PowerOil) && h.holdsOil()
}

// spiritDice have one side at levels 1 and 2, two from level 3, and one more at 6 and every fourth
// level after.
func (h handling) spiritDice(n int) int {
	return rng.Roll(h.Dice, n, act.If(h.Hero.Level <= 2, 1, (h.Hero.Level+2)/4+1))
}
