package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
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

func (listing) mail() []table.Send {
	return slices.Concat(table.Needs(notice.ScrollMail), table.May(notice.AskMail, notice.ScrollMailStale, notice.ScrollMailWritten))
}

func (r reading) blank() ending {
	return r.keep(notice.ScrollBlank, obvious)
}

func (listing) blank() []table.Send { return nil }

// custom hands the effect of a game's own scroll to the game.
func (r reading) custom() ending {
	e := act.New[event.Special](notice.ScrollCustom)
	e.About, e.Confused, e.Beatitude = r.kind(), r.confused || r.Is(item.Confused), r.power
	return obviousIf(act.Send(r.Act, e).Obvious)
}

func (listing) custom() []table.Send { return nil }
