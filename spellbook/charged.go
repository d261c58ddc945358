package spellbook

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// This file has SLASH'EM's books, whose charges shorten a study or save it.

func (h handling) charged() bool { return h.opts.Charged && h.book.Charges > 0 }

// wastesCharge reports whether a confused reader only wastes one of the book's charges.
func (r reading) wastesCharge() bool {
	return r.charged() && r.confused() && r.row.Use != rules.BlankBook && !r.alien()
}

// billStudy is [reading.bill] for a finished study, which is free if the book's charges have run out.
func (r reading) billStudy() {
	if !r.opts.Charged || r.charged() {
		r.bill()
	}
}

func (r reading) attemptCharged() item.Result {
	understood, declined := r.comprehend(r.warned() && !r.charged())
	if setback := r.setback(understood || r.charged() && r.book.Beatitude != item.Cursed, declined); setback != "" {
		return act.Spent(setback)
	}
	return r.beginCharged(understood)
}

func (h handling) spendCharge(id notice.ID) notice.ID {
	shared.Fee(h.Act, event.UseCharge)
	h.book.Charges = max(h.book.Charges-1, 0)
	h.Change(id)
	return id
}

// beginCharged begins a study that a charge shortens, or, if the hero has not understood, saves.
func (r reading) beginCharged(understood bool) item.Result {
	steps := 2 * r.time()
	if r.charged() {
		r.spendCharge(ids.BookGlows)
		steps = act.If(understood, steps/3, steps)
	}
	switch {
	case r.longFor == 0:
		return r.begin(r.announceVariant(), steps, 0)
	case !r.Confirm(notice.AskLongStudy):
		r.Memory.Study.Extra = 0
		r.setLeft(steps)
		return act.Spent(notice.AskLongStudy)
	}
	long := max(steps, r.longFor-2)
	return r.begin(r.announceVariant(), long, long-steps)
}

func (r reading) rewardLongStudy() {
	extra, spell := r.Memory.Study.Extra, r.Memory.Spell(r.row.Kind)
	if !r.opts.Charged || extra == 0 || spell == nil {
		return
	}
	spell.Turns = shared.Raise(spell.Turns, spell.Turns+extra*act.If(r.charged(), 20, 10), cmp.Or(r.opts.MemoryCap, act.MaxFigure))
	r.Practice(shared.School(r.Scene, r.row), extra/act.If(r.charged(), 10, 20))
}
