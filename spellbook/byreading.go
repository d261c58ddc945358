package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file has NetHack 4's way of studying, in which each step opens the book again.

func (r reading) openByReading() item.Result {
	return r.openAndRead(func(r reading) notice.ID { return r.Tell(notice.BookResume) })
}

func (r reading) reopen() item.Result {
	return r.openAndRead(func(reading) notice.ID { return notice.BookStudying })
}

// openAndRead opens the book and takes a step. If a study is under way, resume gives the outcome.
func (r reading) openAndRead(resume func(reading) notice.ID) item.Result {
	if why := r.hindrance(); why != "" {
		return act.Free(why)
	}
	if r.row.Use == rules.RitualBook { // reciting counts as reading too
		if r.Is(item.Illiterate) && !r.Confirm(notice.AskRecite) {
			return act.Free(notice.AskRecite)
		}
		r.Conduct(notice.Literate)
	}
	r.commit()
	if why := r.distraction(); why != "" {
		return act.Spent(why)
	}
	if r.resumes() {
		return r.readOn(r.proceed(resume(r)))
	}
	opening := r.startVariant()
	muddled := opening.Outcome == notice.BookTorn || opening.Outcome == notice.BookReread || opening.Outcome == ids.BookRereadNext
	if muddled && !r.opts.Warded { // a warded book has its own rule for a confused reader
		r.Memory.Study = item.Study{}
	}
	return r.readOn(opening)
}

// readOn is the step that ends each opening of the book, if that has left the hero busy.
func (r reading) readOn(opening item.Result) item.Result {
	if !opening.Busy {
		return opening
	}
	r.hurry()
	switch study := &r.Memory.Study; {
	case r.row.Use == rules.RitualBook:
		r.recite()
		r.dropBookmark()
		return act.Spent(notice.BookDead)
	case r.cursed():
		r.Tell(notice.BookNonsense)
		r.paralyze(5 + rng.Draw(r.Dice, 5))
		r.dropBookmark()
		return act.Spent(notice.BookNonsense)
	case study.Left > 1:
		study.Left--
		return opening
	default:
		study.Left = 0
		return act.Spent(r.finish())
	}
}
