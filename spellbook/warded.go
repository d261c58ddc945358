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

// wardedFresh is the memory above which a warded book asks before it is read again.
const wardedFresh = 2000

// choosePart lets the hero choose between contents and cover, and reports whether the reading ends there.
func (r *reading) choosePart() (end item.Result, stopped bool) {
	part := event.Contents
	if r.row.Use != rules.RitualBook {
		part = r.PickOne(notice.AskPart, []event.Option{event.Contents, event.Cover})
	}
	r.cover = part == event.Cover
	r.Memory.Study.Cover = r.cover && r.Memory.Study.Ticket != 0
	switch {
	case part == "":
		r.setLeft(0)
		return act.Free(notice.AskPart), true
	case r.cover && r.Memory.Wards.Has(r.book.Ward):
		r.setLeft(0)
		return act.Free(r.makeOutWard()), true
	case !r.cover && r.remembers(wardedFresh) && r.keepsAsItIs():
		shared.Discover(r.Act, r.book.Type())
		return act.Free(notice.AskRefresh), true
	case r.confused():
		outcome := r.muddle()
		r.setLeft(0)
		return act.Spent(outcome), true
	case r.Is(item.Hallucinating) && !r.opts.NeverFails:
		rng.Discard(r.Dice, 4)
		r.setLeft(0)
		return act.Spent(r.Tell(ids.BookDaydream)), true
	}
	r.edge, r.wary = act.If(r.cover, 10, 0)-act.If(r.Is(item.WearsSunglasses), 2, 0), r.Is(item.Paimon)
	return item.Result{}, false
}

func (r reading) makeOutWard() notice.ID {
	ward := r.book.Ward
	if ward == "" {
		return r.Tell(ids.BookWardNone)
	}
	id := act.If(r.Memory.Wards.Has(ward), ids.BookWardKnown, ids.BookWard)
	r.Memory.Wards.Add(ward)
	return r.TellWord(id, string(ward))
}

// finishWarded completes a study of either part.
func (r reading) finishWarded() notice.ID {
	if r.Memory.Study.Cover {
		return r.makeOutWard()
	}
	outcome := r.takeIn(r.row)
	r.wear()
	shared.Discover(r.Act, r.book.Type())
	r.learnRelated()
	r.wearOutWarded()
	return outcome
}
