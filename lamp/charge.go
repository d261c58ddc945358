package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// Charge adds fuel, as a scroll of charging does. An uncursed power adds half of the lamp's capacity, and a blessed
// one fills it. A cursed power puts the lamp out, and drains it unless it is blessed or Spent. A light that burns
// away or needs no fuel cannot be charged. With [rules.Lamps.Overfills], a lit lamp can end up above its capacity.
func (l *Lamp) Charge(s *item.Scene, power item.Beatitude) error {
	if err := power.Validate(); err != nil {
		return err
	}
	return act.Do(s, l, func(a act.Act) {
		switch h := l.handle(a); {
		case h.endless(), h.burnsAway():
			a.Tell(ids.GearUnchargeable)
		case power == item.Cursed:
			h.drain()
		case power == item.Blessed:
			h.recharge(h.row().Capacity, ids.GlowBlue)
		default:
			h.recharge(min(h.reserve()+h.row().Capacity/2, h.row().Capacity), ids.GlowBrief)
		}
	})
}

func (h handling) recharge(reserve int, glow notice.ID) {
	h.lamp.Spent = false
	h.fillTo(reserve)
	shared.Glow(h.Act, glow)
}

// fillTo sets the reserve after a gain. NetHack cuts a lamp that charging has overfilled back to its
// capacity. But where a lamp may hold more than that when it is new, a gain never takes any away.
func (h handling) fillTo(reserve int) {
	if row := h.row(); row.NewFuel.Base+max(row.NewFuel.Sides-1, 0) > row.Capacity {
		reserve = max(reserve, h.reserve())
	}
	h.setReserve(reserve)
}

func (h handling) drain() {
	lit := h.lamp.Lit
	if h.lamp.Beatitude == item.Blessed || h.lamp.Spent {
		h.Tell(ids.GearUnchanged)
	} else {
		h.lamp.Spent = true
		h.setReserve(0)
		h.lamp.Lit = lit && h.lamp.Fuel > 0 // the host never sees a flame without fuel
		h.Change(ids.GearDrained)
	}
	if h.lamp.Lit || lit && h.lamp.Fuel == 0 {
		h.lamp.Lit = false
		h.Change(ids.GearGoesOut)
	}
}
