package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

func (r *reading) waterRadius() int { return act.ByBeatitude(r.power, 2, 4, 6) }

func (r *reading) flood() ending {
	if r.confused {
		return obviousIf(r.Alter(notice.ScrollDry, event.Drain, r.waterRadius()))
	}
	around := !r.cursed() && r.Alter(notice.ScrollFlood, event.Flood, 5)
	underfoot := !r.blessed() && r.canStepAside() && r.Alter(notice.ScrollFloodUnderfoot, event.Flood, 0)
	return obviousIf(around || underfoot)
}

// canStepAside reports whether the hero has a diagonal way out of a new pool.
func (r *reading) canStepAside() bool {
	return slices.ContainsFunc([]item.Point{{X: -1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: 1, Y: 1}}, func(step item.Point) bool {
		return r.Fits(notice.QueryOpen, r.Hero.At.Add(step))
	})
}

func (r *reading) water() ending {
	id, change, otherwise := notice.ScrollFlood, event.Flood, notice.ScrollAirDamp
	if r.confused {
		id, change, otherwise = notice.ScrollDry, event.Drain, notice.ScrollAirDry
	}
	if r.Alter(id, change, r.waterRadius()) {
		return obvious
	}
	r.Tell(otherwise)
	return unclear
}
