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

// This file has SLASH'EM's verbs, which package nethack exports and describes.

func (privateRules) Upgrade(a act.Act, potion item.Item) item.Result {
	h := handlingOf(a)
	if h.lacksAlchemy() || h.Refuse(checkPotion(h.Scene, potion, item.PotionOfGainLevel)) {
		return item.Result{}
	}
	h.douse()
	other := h.opts.Powered(act.If(h.electric(), rules.PowerOil, rules.PowerBattery))
	if h.endless() || h.burnsAway() || other == "" {
		return act.Spent(h.Tell(notice.LampNothing))
	}
	h.lamp.Kind = other
	h.Change(ids.LampUpgraded)
	h.spend(potion)
	h.Exercise(event.Wis)
	return act.Spent(ids.LampUpgraded)
}

func (privateRules) DipInAmnesia(a act.Act, potion item.Item) item.Result {
	h := handlingOf(a)
	outcome := ids.LampSnuffed
	switch {
	case h.lacksAlchemy(), potion != nil && h.Refuse(checkPotion(h.Scene, potion, item.PotionOfAmnesia)):
		return item.Result{}
	case h.lamp.Lit:
		h.douse()
	case !h.magic() && h.lamp.Beatitude == item.Uncursed:
		return act.Spent(h.Tell(notice.LampNothing))
	default:
		outcome = h.Tell(ids.LampSparkles)
		if h.magic() || h.lamp.Beatitude == item.Blessed {
			shared.MustBuy(h.Act, ids.LampMustBuy)
		}
		h.forget()
	}
	h.spend(potion)
	return act.Spent(outcome)
}

func (privateRules) Soak(a act.Act) {
	h := handlingOf(a)
	if h.lacksAlchemy() {
		return
	}
	h.douse()
	if !rng.Below(h.Dice, h.Hero.Luck-2, 20) {
		h.forget()
	}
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
