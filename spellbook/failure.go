package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A failure is what a book does to a reader who cannot make it out; see [rules.Failure].
type failure interface {
	// fail follows a failed test, and returns the backfire.
	fail(reading) notice.ID
	// muddleAtStart and muddleInStudy are a confused hero's tries at opening a book and at studying it.
	muddleAtStart(reading) notice.ID
	muddleInStudy(reading) item.Result
	// lashOut ends the study of a book that has been cursed in the meantime.
	lashOut(reading)
	// strike chooses a backfire, and carries it out.
	strike(backfiring) notice.ID

	// affliction is the event that takes the time of a lost study from the hero.
	affliction() notice.ID
	// backfireSends returns the events of one backfire.
	backfireSends(*rules.Ruleset, rules.Backfire) []table.Send
}

func (r reading) failure() failure { return failureOf(r.opts) }

func failureOf(opts *rules.Books) failure {
	switch opts.Failure {
	case rules.FailureConfuses:
		return confusing{}
	case rules.FailureBaffles:
		return baffling{}
	}
	return paralyzing{}
}

// paralyzing is NetHack's failure.
type paralyzing struct{}

func (paralyzing) affliction() notice.ID { return notice.Paralyze }

func (paralyzing) fail(r reading) notice.ID {
	backfire := r.backfire(nil)
	r.paralyze(r.time())
	r.crumbleIf(!r.Gone() && (r.oneUse() || rng.OneIn(r.Dice, 3)))
	r.setLeft(0)
	return backfire
}

func (paralyzing) muddleAtStart(r reading) notice.ID {
	outcome := r.muddle()
	r.paralyze(r.time())
	r.setLeft(0)
	return outcome
}

func (paralyzing) muddleInStudy(r reading) item.Result {
	left := r.Memory.Study.Left
	outcome := r.muddle()
	r.paralyze(left)
	r.dropBookmark()
	return act.Spent(outcome)
}

func (paralyzing) lashOut(r reading) { r.backfire(nil) }

func (paralyzing) strike(b backfiring) notice.ID {
	if which := b.choose(b.reach(b.row.Level)); which != rules.BackfireNone {
		return b.carryOut(which)
	}
	return b.Tell(ids.BookBaffled)
}

// crumbleIf ends a failed reading. The player may name a book that it has destroyed in any way.
func (r reading) crumbleIf(crumbles bool) {
	if crumbles {
		r.Destroy(ids.BookCrumbles)
	}
	if r.Gone() {
		shared.OfferName(r.Act)
	}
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
