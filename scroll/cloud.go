package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func (r reading) stinkingCloud() ending {
	r.announce()
	switch at, picked := r.pickPoint(notice.AskCloud, aimRange); {
	case !picked:
	case !r.canCenter(at):
		r.Tell(ids.ScrollWhiff)
	default:
		size := r.power.Sign()
		cloud := act.New[event.Cloud](ids.ScrollCloud)
		cloud.Damage, cloud.Turns = 8+4*size, 4+rng.Draw(r.Dice, 3)
		if r.opts.Cloud == variant.CloudSpreads {
			cloud.Squares = 15 + 10*size
		} else {
			cloud.Radius = 3 + size
		}
		act.Send(r.At(at), cloud)
	}
	return obvious
}

func (listing) stinkingCloud() []table.Send {
	return slices.Concat(table.Needs(notice.AskCloud, ids.ScrollCloud), table.May(notice.QueryCenter))
}
