package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

func (r reading) mail() ending {
	switch r.scroll.Origin {
	case Stale:
		r.Special(notice.ScrollMailStale)
	case Written:
		r.Special(notice.ScrollMailWritten)
	default:
		r.Special(notice.ScrollMail)
	}
	return obvious
}

func (r reading) blank() ending {
	return r.keep(notice.ScrollBlank, obvious)
}

// custom hands the effect of a game's own scroll to the game.
func (r reading) custom() ending {
	e := act.New[event.Special](ids.ScrollCustom)
	e.About, e.Confused, e.Beatitude = r.kind(), r.confused || r.Is(item.Confused), r.power
	return obviousIf(act.Send(r.Act, e).Obvious)
}
