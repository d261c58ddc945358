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

// withWards lets the hero study the sign on a book's cover; see [rules.Books.Warded].
func (w *way) withWards() {
	w.start, w.announce, w.finishSpell, w.finishRitual = reading.startWarded, reading.announceWarded, reading.finishWarded, reading.reciteOnce
}

// startWarded lets the hero choose between contents and cover.
func (r reading) startWarded() item.Result {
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
		shared.Discover(r.Act, r.book.Type())
		return act.Free(notice.AskRefresh)
	case r.confused():
		outcome := r.muddle()
		r.setLeft(0)
		return act.Spent(outcome)
	case r.Is(item.Hallucinating) && !r.opts.NeverFails:
		rng.Discard(r.Dice, 4)
		r.setLeft(0)
		return act.Spent(r.Tell(ids.BookDaydream))
	}
	r.edge, r.wary = act.If(r.cover, 10, 0)-act.If(r.Is(item.WearsSunglasses), 2, 0), r.Is(item.Paimon)
	return r.way().attempt(r)
}

// announceWarded identifies a book as soon as its contents are understood.
func (r reading) announceWarded() notice.ID {
	if r.cover {
		return r.Tell(ids.BookBeginCover)
	}
	id := r.announce()
	if id == notice.BookBegin {
		shared.Discover(r.Act, r.book.Type())
	}
	return id
}

func (r reading) reciteOnce() notice.ID {
	id := r.recite()
	r.dropBookmark()
	return id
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

// finishWarded completes a study of either part. The book fades after its last reading, not
// instead of it.
func (r reading) finishWarded() notice.ID {
	if r.Memory.Study.Cover {
		return r.makeOutWard()
	}
	outcome := r.takeIn(r.row)
	r.wear()
	shared.Discover(r.Act, r.book.Type())
	r.learnRelated()
	if r.opts.Wear == rules.WearFades && r.book.Reads >= r.opts.FadeAt {
		r.Tell(ids.BookFadedKnown)
		r.blank()
	}
	r.bill()
	r.dropBookmark()
	if r.opts.Wear != rules.WearFades {
		r.UseUp()
	}
	return outcome
}
