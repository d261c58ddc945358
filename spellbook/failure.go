package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// fail is what follows a failed test, and returns the backfire.
func (r *reading) fail() notice.ID {
	style, wasCursed := r.opts.Failure, r.book.Beatitude == item.Cursed
	if style != rules.FailureParalyzes {
		r.Tell(notice.BookBaffled)
	}
	if style == rules.FailureConfuses {
		r.confuse(r.time(), true)
	}
	backfire := r.backfire(nil)
	if style == rules.FailureParalyzes {
		r.paralyze(r.time())
	}
	if !r.Gone() && r.crumbles(wasCursed) {
		r.Destroy(notice.BookCrumbles)
	}
	if r.Gone() {
		r.OfferName()
	}
	if style != rules.FailureConfuses {
		r.setLeft(0)
	}
	return backfire
}

func (r *reading) crumbles(wasCursed bool) bool {
	switch {
	case r.opts.Wear == rules.WearOneUse, wasCursed && r.opts.Failure != rules.FailureParalyzes:
		return true
	case r.opts.Failure == rules.FailureConfuses:
		return false
	}
	return rng.OneIn(r.Dice, 3)
}

// muddle is a confused hero's try at a book.
func (r *reading) muddle() notice.ID {
	if rng.OneIn(r.Dice, 3) && r.row.Use != rules.RitualBook {
		r.Destroy(notice.BookTorn)
		r.OfferName()
		return notice.BookTorn
	}
	id := r.Tell(act.If(r.bookmarked(), notice.BookRereadNext, notice.BookReread))
	r.spendIfOneUse()
	return id
}

func (r *reading) muddleAtStart() notice.ID {
	outcome := r.muddle()
	if r.opts.Failure == rules.FailureParalyzes {
		r.paralyze(r.time())
	}
	switch {
	case r.opts.Study == rules.StudyByReading:
		r.Memory.Study = item.Study{}
	case r.opts.Failure != rules.FailureConfuses:
		r.setLeft(0)
	}
	return outcome
}

func (r *reading) muddleInStudy() act.End {
	left := r.Memory.Study.Left
	outcome := r.muddle()
	if r.opts.Failure != rules.FailureConfuses {
		r.paralyze(left)
	}
	r.dropBookmark()
	return act.End{Outcome: outcome, Time: r.opts.Failure != rules.FailureBaffles}
}

func (h *handling) spendIfOneUse() {
	if h.opts.Wear == rules.WearOneUse && h.row.Use != rules.RitualBook {
		h.UseUp()
	}
}

func (h *handling) paralyze(turns int) {
	if turns > 0 {
		h.Afflict(notice.Paralyze, item.Paralyzed, turns)
	}
}

func (h *handling) confuse(turns int, replace bool) {
	if turns > 0 {
		act.Send(h.Act, event.Afflict{Notice: h.Counted(notice.Confuse, turns), Status: item.Confused, Turns: turns, Replace: replace})
	}
}
