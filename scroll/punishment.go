package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
)

// ballWeight is what a second punishment adds to the ball. A cursed one adds twice that.
const ballWeight = 160

func (r reading) punish() ending {
	switch {
	case r.blessed() || r.confused:
		r.Tell(ids.ScrollGuilty)
	case r.Is(item.Punished):
		r.Adjust(ids.ScrollPunishHeavier, act.If(r.cursed(), 2, 1)*ballWeight)
	case r.Is(item.Formless):
		r.Handle(ids.ScrollPunishSlips)
	default:
		r.Afflict(ids.ScrollPunish, 0)
	}
	return obvious
}

func (listing) punish() []table.Send {
	return slices.Concat(table.Needs(ids.ScrollPunish), table.May(ids.ScrollPunishHeavier, ids.ScrollPunishSlips))
}
