package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A way is how a book is opened, and how its study goes on.
type way struct {
	open, step func(reading) item.Result
}

// wayOf returns NetHack's way, unless the ruleset has one of the variants' three. Those may be combined.
func wayOf(opts *rules.Books) way {
	switch {
	case opts.Study == variant.StudyByReading:
		return way{reading.openByReading, reading.reopen}
	case opts.Charged || opts.Warded:
		return way{reading.openVariant, reading.step}
	}
	return way{reading.open, reading.step}
}

// openVariant is [reading.open] for books with charges or wards.
func (r reading) openVariant() item.Result {
	if why := r.hindrance(); why != "" {
		return act.Free(why)
	}
	r.commit()
	if why := r.distraction(); why != "" {
		return act.Spent(why)
	}
	if r.resumes() {
		return r.proceed(r.Tell(notice.BookResume))
	}
	return r.startVariant()
}

// startVariant tries to begin a new study, in any of the variants' ways.
func (r reading) startVariant() item.Result {
	if r.wastesCharge() {
		return act.Spent(r.spendCharge(ids.BookGlowsWasted))
	}
	if outcome := r.glance(); outcome != "" {
		return act.Spent(outcome)
	}
	r.setLeft(r.time())
	if r.opts.Warded {
		if end, stopped := r.choosePart(); stopped {
			return end
		}
	} else if r.declinesRefresh() {
		return act.Free(notice.AskRefresh)
	}
	if r.opts.Charged {
		return r.attemptCharged()
	}
	if setback := r.setback(r.comprehend(r.warned())); setback != "" {
		return act.Spent(setback)
	}
	return r.begin(r.announceVariant(), r.time(), 0)
}

// announceVariant identifies a warded book as soon as its contents are understood.
func (r reading) announceVariant() notice.ID {
	if r.cover {
		return r.Tell(ids.BookBeginCover)
	}
	id := r.announce()
	if r.opts.Warded && id == notice.BookBegin {
		shared.Discover(r.Act, r.book.Type())
	}
	return id
}
