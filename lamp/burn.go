package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// Burn lets so many game turns pass, at the same cost for any number. Each takes 1 from the fuel of
// a lit lamp that is not magic. No dice are rolled.
//
// If the site is visible, the lamp warns as its fuel comes down to 150, 100, 50 and 25. At 0 it
// goes out, with [notice.LampBurntOut]. For a lamp that was left on another level, burn the whole
// absence at once when the hero returns, on a floor that is not visible.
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
	for _, warning := range [...]int{150, 100, 50, 25} {
		if warning < h.lamp.Fuel {
			return warning
		}
	}
	return 0
}

func (h handling) setReserve(fuel int) { h.lamp.Fuel += fuel - h.reserve() }

// warn tells of the end of a stage.
func (h handling) warn(site item.Site) {
	id, visible := notice.LampFlickers, site.Visible(&h.Hero)
	switch fuel := h.lamp.Fuel; {
	case fuel == 0:
		felt := site.Where() == item.HeroPack && (!h.electric() || h.Quirk(quirk.WarmLantern))
		h.lamp.Lit = false
		h.Noticed(visible || felt).Change(act.If(h.electric(), notice.LampBurntOutBattery, notice.LampBurntOut))
		return
	case !visible:
		return
	case h.electric():
		id = notice.LampDims
	case fuel == 50:
		id = notice.LampGutters
	case fuel == 25:
		id = notice.LampDying
	}
	h.TellCount(id, h.lamp.Fuel)
}
