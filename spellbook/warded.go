package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// wardedFresh is the memory above which a warded book asks before it is read again.
const wardedFresh = 2000

// openWarded lets the hero choose between contents and cover, under [rules.Books.Warded].
func (r *reading) openWarded() act.End {
	part := event.Contents
	if r.row.Use != rules.RitualBook {
		part = r.PickOne(notice.AskPart, []event.Option{event.Contents, event.Cover})
	}
	r.cover = part == event.Cover
	r.Memory.Study.Cover = r.cover && r.Memory.Study.Ticket != 0
	switch {
	case part == "":
		r.setLeft(0)
		return act.Free(notice.AskPart)
	case r.cover && r.Memory.Wards.Has(r.book.Ward):
		r.setLeft(0)
		return act.Free(r.makeOutWard())
	case !r.cover && r.remembers(wardedFresh) && r.keepsAsItIs():
		r.Discover(r.book.Type())
		return act.Free(notice.AskRefresh)
	case r.confused():
		outcome := r.muddle()
		r.setLeft(0)
		return act.Spent(outcome)
	case r.Is(item.Hallucinating):
		rng.Discard(r.Dice, 4)
		r.setLeft(0)
		return act.Spent(r.Tell(notice.BookDaydream))
	}
	return r.attempt()
}

func (r *reading) makeOutWard() notice.ID {
	ward := r.book.Ward
	if ward == "" {
		return r.Tell(notice.BookWardNone)
	}
	id := act.If(r.Memory.Wards.Has(ward), notice.BookWardKnown, notice.BookWard)
	r.Memory.Wards.Add(ward)
	act.Send(r.Act, r.Worded(id, string(ward)))
	return id
}

// finishWarded completes a study of either part. The book fades after its last reading, not
// instead of it.
func (r *reading) finishWarded() notice.ID {
	if r.Memory.Study.Cover {
		return r.makeOutWard()
	}
	outcome := r.takeIn(r.row)
	r.wear()
	r.Discover(r.book.Type())
	r.learnRelated()
	if r.opts.Wear == rules.WearFades && r.book.Reads >= r.opts.FadeAt {
		r.Tell(notice.BookFadedKnown)
		r.blank()
	}
	r.Fee(event.UseOrdinary)
	r.dropBookmark()
	if r.opts.Wear != rules.WearFades {
		r.UseUp()
	}
	return outcome
}

// takeIn learns or refreshes a spell, however fresh it is.
func (r *reading) takeIn(row *rules.BookRow) notice.ID {
	if r.Memory.Spell(row.Kind) == nil {
		return r.learn(row, r.opts.StudyMemory)
	}
	id := r.refresh(row, r.opts.StudyMemory)
	r.Exercise(event.Wis)
	return id
}
