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

// Tend is what one of dNetHack's maids does when she picks the lamp up. It is for variants only: it
// needs [rules.Lamps.Spirits].
//
// She sends a cursed lamp away one time in five, and otherwise lifts its curse. Then she adds half
// of the lamp's capacity, if it is lit or has less fuel than that.
func (l *Lamp) Tend(s *item.Scene, site item.Site) error {
	return l.at(s, site, func(h handling) {
		if h.lacksSpirits() {
			return
		}
		if h.cursed() {
			if rng.Below(h.Dice, 4, 20) {
				h.Destroy(ids.LampBanished)
				return
			}
			l.Beatitude = item.Uncursed
			h.Change(ids.LampUncursed)
		}
		if half := h.row().Capacity / 2; !h.magic() && !h.burnsAway() && h.reserve() < half {
			l.Fuel += half
			h.Change(notice.LampFilled)
		}
	})
}

// Hellfire throws the flame of a wielded, lit oil lamp at a square. It is a power of dNetHack's
// spirit Jack. It is for variants only: it needs [rules.Lamps.Spirits].
//
// The flame is an [event.Explode] of one to five dice, which grow with the hero's level. The lamp
// keeps only the fuel that it would burn before its next warning. The game should allow only a
// square in view within 10 moves, and none under water.
//
// The outcome is [notice.LampExplodesAimed], [notice.LampNoFlame], or [notice.AskTarget] if the
// player backs out.
func (l *Lamp) Hellfire(s *item.Scene) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		switch {
		case h.lacksSpirits():
			return item.Result{}
		case !h.oilLampInHand() || !l.Lit:
			return act.Free(h.Tell(notice.LampNoFlame))
		}
		target, picked := h.PickPoint(notice.AskTarget, 0)
		if !picked {
			return act.Free(notice.AskTarget)
		}
		h.setReserve(0)
		h.Changed(event.AspectCharges)
		blowUp(h.At(target), notice.LampExplodesAimed, h.spiritDice(rng.Die(h.Dice, 5)))
		return act.Spent(notice.LampExplodesAimed)
	})
}

// TopUp adds fuel to a wielded oil lamp. It is a power of dNetHack's spirit Jack. It is for
// variants only: it needs [rules.Lamps.Spirits].
//
// The gain is ten times the sum of five of the dice of [Lamp.Hellfire]. The outcome is
// [notice.LampFilled]. For any other lamp it is [notice.LampNothing], and the player is not told.
func (l *Lamp) TopUp(s *item.Scene) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		switch {
		case h.lacksSpirits():
			return item.Result{}
		case !h.oilLampInHand():
			return act.Free(notice.LampNothing)
		}
		h.fillTo(min(h.reserve()+10*h.spiritDice(5), h.row().Capacity))
		h.Change(notice.LampFilled)
		return act.Spent(notice.LampFilled)
	})
}

func (h handling) lacksSpirits() bool { return h.Lacks(h.opts.Spirits, "maids or spirits") }

func (h handling) oilLampInHand() bool {
	return h.lamp.Slot == item.Wielded && h.powered(rules.PowerOil) && !h.burnsAway()
}

// spiritDice have one side at levels 1 and 2, two from level 3, and one more at 6 and every fourth
// level after.
func (h handling) spiritDice(n int) int {
	return rng.Roll(h.Dice, n, act.If(h.Hero.Level <= 2, 1, (h.Hero.Level+2)/4+1))
}
