package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// Burn lets a number of turns pass for a light at a site, such as [item.InPack]. A lit light that needs fuel uses 1
// a turn. A hero who can see it is told when it runs low or shrinks. At 0 it goes out, and one that
// [rules.BurnsAway] is lost. Burn rolls no dice.
//
// For a light left on another level, call Burn once when the hero returns, with the whole absence.
func (l *Lamp) Burn(s *item.Scene, site item.Site, turns int) error {
	if err := act.CheckTurns(turns); err != nil {
		return err
	}
	return l.at(s, site, func(h handling) {
		for turns > 0 && l.Lit && l.Fuel > 0 && !l.Gone && !h.endless() {
			radius, warning := l.Radius(h.Rules), h.nextWarning()
			burnt := min(turns, l.Fuel-max(warning, h.nextDim()))
			l.Fuel -= burnt
			turns -= burnt
			if now := l.Radius(h.Rules); now < radius && l.Fuel > 0 {
				h.Noticed(site.Visible(&h.Hero)).ChangeBy(ids.LampShrinks, now)
			}
			if l.Fuel == warning && l.Lit && !l.Gone {
				h.warn(site)
			}
		}
	})
}

// nextDim returns the fuel at which the light next shrinks, or 0.
func (h handling) nextDim() (next int) {
	for _, dim := range h.row().Dims {
		if dim.Fuel < h.lamp.Fuel {
			next = max(next, dim.Fuel)
		}
	}
	return next
}

// reserve returns the fuel that charging and draining work on.
func (h handling) reserve() int {
	if h.lamp.Lit && h.opts.Overfills {
		return h.nextWarning()
	}
	return h.lamp.Fuel
}

// nextWarning returns the fuel at which the light next warns, or 0.
func (h handling) nextWarning() (next int) {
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
	h.discardStub()
}

// discardStub uses up a light that has burned away. The next of its stack is new.
func (h handling) discardStub() {
	if h.burnsAway() && h.lamp.Fuel == 0 {
		if h.lamp.Quantity() > 1 {
			h.lamp.Fuel = h.row().NewFuel.Base
		}
		h.UseUp()
	}
}
