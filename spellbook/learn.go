package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// askAbove is the memory above which the player is asked, after a study, whether to refresh.
const askAbove = 1000

// absorb takes in the book's spell at the end of a study, as far as memory and wear allow.
func (r reading) absorb() notice.ID {
	opts, listed := r.opts, r.Memory.Spell(r.row.Kind) != nil
	if faint := r.tooFaint(listed); faint != "" {
		return r.fade(faint)
	}
	switch {
	case !listed:
		id := r.learn(r.row, opts.StudyMemory)
		r.wear()
		if r.Quirk(quirk.StudyTrainsInt) {
			r.Exercise(event.Int)
		}
		return id
	case opts.Refresh == rules.RefreshNever && r.remembers(opts.RefreshBelow):
		return r.tellSpell(notice.BookKnown, r.row)
	case (opts.Refresh == rules.RefreshAskAfter || opts.Refresh == rules.RefreshAskTwice) && r.remembers(askAbove):
		if r.keepsAsItIs() {
			return notice.BookKnown
		}
		id := r.refresh(r.row, opts.StudyMemory)
		r.wear()
		return id
	}
	id := r.refresh(r.row, opts.StudyMemory)
	r.wear()
	r.rewardLongStudy()
	r.Exercise(act.If(r.Quirk(quirk.StudyTrainsInt), event.Int, event.Wis))
	return id
}

// keepsAsItIs tells the player that the spell is still fresh, and reports a refusal to refresh it.
func (r reading) keepsAsItIs() bool {
	r.tellSpell(notice.BookKnown, r.row)
	return !r.Confirm(notice.AskRefresh)
}

func (h handling) learn(row *rules.BookRow, turns int) notice.ID {
	slot := shared.Learn(h.Act, row, turns)
	id := act.If(slot == 0, notice.BookLearnedFirst, notice.BookLearned)
	return act.Send(h.Act, item.Notice{ID: id, N: slot, About: item.Book.Of(row.Kind)}).ID
}

func (h handling) refresh(row *rules.BookRow, turns int) notice.ID {
	had := 0
	if spell := h.Memory.Spell(row.Kind); spell != nil {
		had = spell.Turns
	}
	if h.opts.MemoryCap > 0 {
		turns = shared.Raise(had, max(had, 0)+turns, h.opts.MemoryCap)
	}
	shared.Learn(h.Act, row, turns)
	restored := had == 0 && !h.Quirk(quirk.RestoredUntold)
	return h.tellSpell(act.If(restored, notice.BookRefreshedForgotten, notice.BookRefreshed), row)
}

// takeIn learns or refreshes a spell, however fresh it is.
func (r reading) takeIn(row *rules.BookRow) notice.ID {
	if r.Memory.Spell(row.Kind) == nil {
		return r.learn(row, r.opts.StudyMemory)
	}
	id := r.refresh(row, r.opts.StudyMemory)
	r.Exercise(event.Wis)
	return id
}
