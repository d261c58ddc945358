package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Upgrade dips the lamp into a potion of gain level. It is for variants only: it needs
// [rules.Lamps.Alchemy].
//
// The lamp goes out. An oil lamp turns into a lantern, and a lantern into an oil lamp. A magic
// lamp, or a light that burns away, stays as it is, and the hero keeps the potion.
//
// The outcome is [notice.LampUpgraded] or [notice.LampNothing].
func (l *Lamp) Upgrade(s *item.Scene, potion item.Item) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		if h.lacksAlchemy() || h.Refuse(checkPotion(s, potion, item.PotionOfGainLevel)) {
			return item.Result{}
		}
		h.douse()
		other := h.opts.Powered(act.If(h.electric(), rules.PowerOil, rules.PowerBattery))
		if h.magic() || h.burnsAway() || other == "" {
			return act.Spent(h.Tell(notice.LampNothing))
		}
		l.Kind = other
		h.Change(notice.LampUpgraded)
		h.spend(potion)
		h.Exercise(event.Wis)
		return act.Spent(notice.LampUpgraded)
	})
}

// DipInAmnesia dips the lamp into a potion of amnesia. A nil potion stands for the moat of
// SLASH'EM's Castle, which has the same effect. It is for variants only: it needs
// [rules.Lamps.Alchemy].
//
// A lit lamp only goes out. An unlit one loses its blessing or curse. If it is magic, it becomes an
// oil lamp, and its Fuel is now real. If it has nothing to lose, the hero keeps the potion.
//
// The outcome is [notice.LampSparkles], [notice.LampSnuffed] or [notice.LampNothing].
func (l *Lamp) DipInAmnesia(s *item.Scene, potion item.Item) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		outcome := notice.LampSnuffed
		switch {
		case h.lacksAlchemy(), potion != nil && h.Refuse(checkPotion(s, potion, item.PotionOfAmnesia)):
			return item.Result{}
		case l.Lit:
			h.douse()
		case !h.magic() && l.Beatitude == item.Uncursed:
			return act.Spent(h.Tell(notice.LampNothing))
		default:
			outcome = h.Tell(notice.LampSparkles)
			if h.magic() || l.Beatitude == item.Blessed {
				shared.MustBuy(h.Act, ids.LampMustBuy)
			}
			h.forget()
		}
		h.spend(potion)
		return act.Spent(outcome)
	})
}

// Soak is what happens to the lamp when the hero falls into the moat of SLASH'EM's Castle. It is
// for variants only: it needs [rules.Lamps.Alchemy].
//
// The lamp goes out. Luck then protects it with chance (Luck-2)/20. Otherwise it changes as in
// [Lamp.DipInAmnesia], but the player is not told and no shop bills it.
func (l *Lamp) Soak(s *item.Scene) error {
	return l.at(s, item.InPack(), func(h handling) {
		if h.lacksAlchemy() {
			return
		}
		h.douse()
		if !rng.Below(h.Dice, h.Hero.Luck-2, 20) {
			h.forget()
		}
	})
}

func (h handling) lacksAlchemy() bool { return h.Lacks(h.opts.Alchemy, "lamp alchemy") }

func (h handling) douse() { h.snuff(!h.Is(item.Blind)) }

func (h handling) forget() {
	if h.magic() {
		h.becomeOilLamp(h.lamp.Fuel)
	}
	act.Set(h.Act, &h.lamp.Beatitude, item.Uncursed, event.AspectBeatitude)
}

func (h handling) spend(potion item.Item) {
	if potion != nil {
		shared.OfferName(h.With(potion))
		h.With(potion).UseUp()
	}
}
