package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// Burn lets a number of game turns pass for a lamp at a site, such as [item.InPack]. Each turn
// takes 1 from the fuel of a lit lamp that is not magic. Burn rolls no dice, and takes the same
// time for any number of turns.
//
// If the hero can see the site, the lamp warns as its fuel reaches 150, 100, 50 and 25, or the
// kind's own [rules.LampRow.Warnings]. At 0 it goes out, with "lamp.burnt-out". A light that
// [rules.BurnsAway] is then used up, with an [event.Lose]. The next of its stack is not lit.
//
// For a lamp that was left on another level, call Burn once when the hero returns. Pass the whole
// absence, and a floor that is not visible.
func (l *Lamp) Burn(s *item.Scene, site item.Site, turns int) error {
	if err := act.CheckTurns(turns); err != nil {
		return err
	}
	return l.at(s, site, func(h handling) {
		for turns > 0 && l.Lit && l.Fuel > 0 && !l.Gone && !h.magic() {
			stage := l.Fuel - h.reserve()
			l.Fuel -= min(turns, stage)
			if turns -= stage; turns >= 0 {
				h.warn(site)
			}
		}
	})
}

// reserve returns the fuel that is not in the flame. A lit lamp takes its fuel in stages, each of which
// ends at a warning.
func (h handling) reserve() int {
	if !h.lamp.Lit {
		return h.lamp.Fuel
	}
	next := 0
	for _, warning := range h.row().Warnings {
		if warning < h.lamp.Fuel {
			next = max(next, warning)
		}
	}
	return next
}

func (h handling) setReserve(fuel int) { h.lamp.Fuel += fuel - h.reserve() }

// warn tells of the end of a stage.
func (h handling) warn(site item.Site) {
	switch {
	case h.lamp.Fuel == 0:
		h.burnOut(site)
	case !site.Visible(&h.Hero):
	case h.electric():
		h.TellCount(ids.LampDims, h.lamp.Fuel)
	default:
		urgency := [...]notice.ID{ids.LampDying, ids.LampGutters, notice.LampFlickers}
		h.TellCount(urgency[min(h.warningsLeft(), len(urgency)-1)], h.lamp.Fuel)
	}
}

func (h handling) warningsLeft() (n int) {
	for _, warning := range h.row().Warnings {
		if 0 < warning && warning < h.lamp.Fuel {
			n++
		}
	}
	return n
}

func (h handling) burnOut(site item.Site) {
	felt := site.Where() == item.HeroPack && (!h.electric() || h.Quirk(quirk.WarmLantern))
	h.lamp.Lit = false
	h.Noticed(site.Visible(&h.Hero) || felt).Change(act.If(h.electric(), ids.LampBurntOutBattery, ids.LampBurntOut))
	if h.burnsAway() && h.lamp.Fuel == 0 {
		if h.lamp.Quantity() > 1 {
			h.lamp.Fuel = h.row().NewFuel.Base
		}
		h.UseUp()
	}
}
