package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// setback carries out whatever keeps a study from beginning after the test, and returns it.
func (r reading) setback(passed bool, declined notice.ID) notice.ID {
	switch {
	case declined != "":
		return declined
	case r.book.Gone:
		return notice.BookStop
	case !passed:
		return r.fail()
	case r.confused():
		return r.muddleAtStart()
	}
	return ""
}

// fail is what follows a failed test, and returns the backfire.
func (r reading) fail() notice.ID {
	style, wasCursed := r.opts.Failure, r.book.Beatitude == item.Cursed
	if style != rules.FailureParalyzes {
		r.Tell(ids.BookBaffled)
	}
	if style == rules.FailureConfuses {
		r.confuse(r.time(), true)
	}
	backfire := r.backfire(nil)
	if style == rules.FailureParalyzes {
		r.paralyze(r.time())
	}
	if !r.Gone() && r.crumbles(wasCursed) {
		r.Destroy(ids.BookCrumbles)
	}
	if r.Gone() {
		shared.OfferName(r.Act)
	}
	if style != rules.FailureConfuses {
		r.setLeft(0)
	}
	return backfire
}

func (r reading) crumbles(wasCursed bool) bool {
	switch {
	case r.opts.Wear == rules.WearOneUse, wasCursed && r.opts.Failure != rules.FailureParalyzes:
		return true
	case r.opts.Failure == rules.FailureConfuses:
		return false
	}
	return rng.OneIn(r.Dice, 3)
}

// muddle is a confused hero's try at a book.
func (r reading) muddle() notice.ID {
	if rng.OneIn(r.Dice, 3) && r.row.Use != rules.RitualBook {
		r.Destroy(notice.BookTorn)
		shared.OfferName(r.Act)
		return notice.BookTorn
	}
	id := r.Tell(act.If(r.bookmarked(), ids.BookRereadNext, notice.BookReread))
	r.spendIfOneUse()
	return id
}

func (r reading) muddleAtStart() notice.ID {
	outcome := r.muddle()
	if r.opts.Failure == rules.FailureParalyzes {
		r.paralyze(r.time())
	}
	r.way().muddled(r)
	return outcome
}

func (r reading) muddleInStudy() item.Result {
	left := r.Memory.Study.Left
	outcome := r.muddle()
	if r.opts.Failure != rules.FailureConfuses {
		r.paralyze(left)
	}
	r.dropBookmark()
	return item.Result{Outcome: outcome, Time: r.opts.Failure != rules.FailureBaffles}
}

func (h handling) spendIfOneUse() {
	if h.opts.Wear == rules.WearOneUse && h.row.Use != rules.RitualBook {
		h.UseUp()
	}
}

func (h handling) paralyze(turns int) {
	if turns > 0 {
		h.Afflict(notice.Paralyze, turns)
	}
}

func (h handling) confuse(turns int, replace bool) {
	if turns > 0 {
		e := act.New[event.Afflict](notice.Confuse)
		e.N, e.Turns, e.Replace = turns, turns, replace
		act.Send(h.Act, e)
	}
}
