package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// askAbove is the memory above which the player is asked, after a study, whether to refresh.
const askAbove = 1000

// absorb takes in the book's spell at the end of a study, as far as memory and wear allow.
func (r reading) absorb() notice.ID {
	opts, listed := r.opts, r.Memory.Spell(r.row.Kind) != nil
	fades := opts.Wear == rules.WearFades
	switch {
	case fades && listed && r.book.Reads >= opts.FadeAt:
		return r.fade(ids.BookFadedKnown)
	case fades && !listed && opts.NewSpellFadeAt > 0 && r.book.Reads >= opts.NewSpellFadeAt:
		return r.fade(notice.BookFaded)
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
	r.way().refreshed(r)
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
	id := act.If(slot == 0, ids.BookLearnedFirst, notice.BookLearned)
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
	return h.tellSpell(act.If(restored, ids.BookRefreshedForgotten, notice.BookRefreshed), row)
}

// wear counts a reading.
func (h handling) wear() {
	h.book.Reads++
	h.Changed(event.AspectWear)
}

func (h handling) fade(id notice.ID) notice.ID {
	h.Tell(id)
	if !h.Quirk(quirk.FadeKeepsReads) {
		h.book.Reads = rng.Draw(h.Dice, h.book.Reads)
	}
	h.blank()
	return id
}

// finishSpent completes a study under [rules.WearSpent].
func (r reading) finishSpent() (outcome notice.ID) {
	switch spell := r.Memory.Spell(r.row.Kind); {
	case spell == nil:
		outcome = r.learn(r.row, r.opts.StudyMemory)
		shared.Discover(r.Act, r.book.Type())
	case spell.Turns > askAbove && r.keepsAsItIs():
		return notice.BookKnown
	default:
		if spell.Turns == item.Forever {
			r.tellSpell(notice.BookKnown, r.row)
		}
		outcome = r.refresh(r.row, r.opts.StudyMemory)
	}
	r.learnRelated()
	r.UseUp()
	return outcome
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
