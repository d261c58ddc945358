package scroll

import "github.com/inkwick/inkwick/item/notice"

func (r *reading) mail() ending {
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

func (r *reading) blank() ending {
	r.keep(notice.ScrollBlank)
	return obvious
}
