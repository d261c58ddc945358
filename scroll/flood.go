package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

func (r reading) waterRadius() int { return shared.ByBeatitude(r.power, 2, 4, 6) }

func (r reading) flood() ending {
	if r.confused {
		return obviousIf(r.Alter(ids.ScrollDry, r.waterRadius()))
	}
	around := !r.cursed() && r.Alter(ids.ScrollFlood, 5)
	underfoot := !r.blessed() && r.canStepAside() && r.Alter(ids.ScrollFloodUnderfoot, 0)
	return obviousIf(around || underfoot)
}

func (l listing) flood() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollFlood, ids.ScrollFloodUnderfoot), table.NeedsIf(l.Confused, ids.ScrollDry), table.May(notice.QueryOpen),
	)
}

// canStepAside reports whether the hero has a diagonal way out of a new pool.
func (r reading) canStepAside() bool {
	return slices.ContainsFunc([]item.Point{{X: -1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: 1, Y: 1}}, func(step item.Point) bool {
		return r.Fits(notice.QueryOpen, r.Hero.At.Add(step))
	})
}

func (r reading) water() ending {
	id, otherwise := ids.ScrollFlood, ids.ScrollAirDamp
	if r.confused {
		id, otherwise = ids.ScrollDry, ids.ScrollAirDry
	}
	if r.Alter(id, r.waterRadius()) {
		return obvious
	}
	r.Tell(otherwise)
	return unclear
}

func (l listing) water() []table.Send {
	return slices.Concat(table.Needs(ids.ScrollFlood), table.NeedsIf(l.Confused, ids.ScrollDry))
}
