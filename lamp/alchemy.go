package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Upgrade dips the lamp into a potion of gain level, under [rules.Lamps.Alchemy]. That puts it out
// and turns an oil lamp into a lantern, or the reverse. A magic lamp stays as it is, and the potion
// is kept.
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

// DipInAmnesia dips the lamp into a potion of amnesia, or with a nil potion into the Castle's moat,
// under [rules.Lamps.Alchemy]. A lit lamp only goes out. Any other loses its blessing or curse, and
// a magic one becomes an oil lamp whose Fuel is real. If it has none of those to lose, the potion
// is kept.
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
				shared.MustBuy(h.Act, notice.LampMustBuy)
			}
			h.forget()
		}
		h.spend(potion)
		return act.Spent(outcome)
	})
}

// Soak is a fall into the Castle's moat, under [rules.Lamps.Alchemy]. The lamp goes out and, unless
// a draw of 20 is below Luck-2, forgets as in [Lamp.DipInAmnesia], with nothing told or billed.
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
