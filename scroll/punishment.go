package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// ballWeight is what a second punishment adds to the ball. A cursed one adds twice that.
const ballWeight = 160

func (r reading) punish() ending {
	switch {
	case r.blessed() || r.confused:
		r.Tell(notice.ScrollGuilty)
	case r.Is(item.Punished):
		r.Adjust(notice.ScrollPunishHeavier, act.If(r.cursed(), 2, 1)*ballWeight)
	case r.Is(item.Formless):
		r.Handle(notice.ScrollPunishSlips)
	default:
		r.Afflict(notice.ScrollPunish, 0)
	}
	return obvious
}
