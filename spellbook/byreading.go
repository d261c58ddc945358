package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// byReading makes each step of a study open the book again; see [variant.StudyByReading].
func (w *way) byReading() {
	w.commit, w.carryOn, w.step = reading.commitOrAsk, reading.readOn, reading.reopen
	w.muddled = func(r reading) { r.Memory.Study = item.Study{} }
}

// commitOrAsk counts reciting as reading too, so an illiterate hero is asked first.
func (r reading) commitOrAsk() notice.ID {
	if r.row.Use != rules.RitualBook {
		return r.commit()
	}
	if r.Is(item.Illiterate) && !r.Confirm(notice.AskRecite) {
		return notice.AskRecite
	}
	r.Conduct(notice.Literate)
	return ""
}

func (r reading) reopen() item.Result {
	if end, stopped := r.takeUp(); stopped {
		return end
	}
	if r.resumes() {
		return r.proceed(notice.BookStudying)
	}
	return r.startAfresh()
}

// readOn is the step that ends each opening of the book.
func (r reading) readOn(outcome notice.ID) item.Result {
	r.hurry()
	switch study := &r.Memory.Study; {
	case r.row.Use == rules.RitualBook:
		r.recite()
		r.dropBookmark()
		return act.Spent(notice.BookDead)
	case r.cursed():
		r.Tell(ids.BookNonsense)
		r.paralyze(5 + rng.Draw(r.Dice, 5))
		r.dropBookmark()
		return act.Spent(ids.BookNonsense)
	case study.Left > 1:
		study.Left--
		return act.Busy(outcome)
	default:
		study.Left = 0
		return act.Spent(r.finish())
	}
}
