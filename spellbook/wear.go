package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file has all that depends on [rules.Books.Wear].

// tooFaint returns the notice for a book that is too worn to teach its spell, if it is.
func (h handling) tooFaint(listed bool) notice.ID {
	switch opts := h.opts; {
	case opts.Wear != rules.WearFades:
	case listed && h.book.Reads >= opts.FadeAt:
		return notice.BookFadedKnown
	case !listed && opts.NewSpellFadeAt > 0 && h.book.Reads >= opts.NewSpellFadeAt:
		return notice.BookFaded
	}
	return ""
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

func (h handling) oneUse() bool { return h.opts.Wear == rules.WearOneUse }

func (h handling) spendIfOneUse() {
	if h.oneUse() && h.row.Use != rules.RitualBook {
		h.UseUp()
	}
}

func (h handling) spentByTeaching() bool { return h.opts.Wear == rules.WearSpent }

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

// wearOutWarded ends the study of a warded book, which fades after its last reading and not instead of it.
func (r reading) wearOutWarded() {
	fades := r.opts.Wear == rules.WearFades
	if fades && r.book.Reads >= r.opts.FadeAt {
		r.Tell(notice.BookFadedKnown)
		r.blank()
	}
	r.bill()
	r.dropBookmark()
	if !fades {
		r.UseUp()
	}
}
