package scroll

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// An ending is how an effect leaves the reading.
type ending struct {
	clarity clarity
	// outcome, if set, sums the reading up in place of [notice.ScrollRead].
	outcome notice.ID
	// spare means that the reading uses up no scroll, or has done so already.
	spare bool
}

// Clarity is how plain an effect has made the scroll's kind.
type clarity int

const (
	offerName clarity = iota // the player may name the kind
	discover                 // the kind is identified
	settled                  // the effect has seen to that itself
)

// The endings of most effects.
var (
	unclear = ending{clarity: offerName}
	obvious = ending{clarity: discover}
	usedUp  = ending{clarity: settled, spare: true}
)

func obviousIf(plain bool) ending { return act.If(plain, obvious, unclear) }

// keep ends the reading without using up a scroll.
func (r reading) keep(why notice.ID, end ending) ending {
	end.outcome, end.spare = r.Tell(why), true
	return end
}

// feel ends a scroll that has found nothing to work on.
func (r reading) feel(feeling notice.ID) ending {
	return r.feelPlainly(act.If(r.Is(item.Novice), notice.FeelingStrange, feeling))
}

func (r reading) feelPlainly(feeling notice.ID) ending {
	r.Tell(feeling)
	r.offerName()
	return ending{clarity: settled, outcome: feeling}
}

// conclude does what follows any effect, and returns the outcome.
func (r reading) conclude(end ending) notice.ID {
	switch end.clarity {
	case discover:
		r.discover()
	case offerName:
		r.offerName()
	}
	if end.clarity != settled && r.row.School != "" {
		r.Practice(r.row.School, act.If(r.blessed(), 2, 1))
	}
	if !end.spare {
		r.useUp()
	}
	return cmp.Or(end.outcome, notice.ScrollRead)
}
