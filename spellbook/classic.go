package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// classicWay is NetHack's way of studying: one test on opening the book, and then a step a move.
func classicWay() way {
	return way{
		commit:       reading.commit,
		glance:       reading.glance,
		start:        reading.start,
		attempt:      reading.attempt,
		muddled:      reading.muddled,
		announce:     reading.announce,
		carryOn:      func(_ reading, outcome notice.ID) item.Result { return act.Busy(outcome) },
		step:         reading.step,
		finishSpell:  reading.finishSpell,
		finishRitual: reading.recite,
		refreshed:    func(reading) {},
		bill:         reading.bill,
	}
}

func (r reading) commit() notice.ID {
	if r.row.Use == rules.SpellBook || r.row.Use == rules.SecretsBook {
		r.Conduct(notice.Literate)
	}
	return ""
}

func (r reading) glance() notice.ID {
	switch {
	case r.row.Use == rules.BlankBook:
		r.Tell(notice.BookBlank)
		shared.Discover(r.Act, r.book.Type())
		return notice.BookBlank
	case r.alien():
		r.Tell(ids.BookAlien)
		r.blank()
		shared.Discover(r.Act, r.book.Type())
		return ids.BookAlien
	case r.row.Use == rules.NovelBook:
		r.Special(notice.BookNovel)
		r.Conduct(notice.Literate)
		r.bill()
		if !r.Quirk(quirk.NovelUndiscovered) {
			shared.Discover(r.Act, r.book.Type())
		}
		return notice.BookNovel
	}
	return ""
}

// alien reports whether the book is for another race than the hero's.
func (r reading) alien() bool { return r.row.Race != "" && !spelling.Same(r.row.Race, r.Hero.Race) }

func (r reading) start() item.Result {
	if asks := r.opts.Refresh == rules.RefreshAskBefore || r.opts.Refresh == rules.RefreshAskTwice; asks && r.remembers(r.opts.RefreshBelow) {
		r.tellSpell(notice.BookKnown, r.row)
		shared.Discover(r.Act, r.book.Type())
		if !r.Confirm(notice.AskRefresh) {
			return act.Free(notice.AskRefresh)
		}
	}
	return r.way().attempt(r)
}

func (r reading) attempt() item.Result {
	understood, declined := r.comprehend(r.warned())
	if setback := r.setback(understood, declined); setback != "" {
		return act.Spent(setback)
	}
	return r.begin(r.time(), 0)
}

func (r reading) muddled() {
	if r.opts.Failure != rules.FailureConfuses {
		r.setLeft(0)
	}
}

func (r reading) announce() notice.ID {
	return r.Tell(act.If(r.row.Use == rules.RitualBook, ids.BookBeginRitual, notice.BookBegin))
}

func (r reading) step() item.Result {
	study := &r.Memory.Study
	r.hurry()
	switch {
	case r.confused(), !r.opts.NeverFails && r.row.Use != rules.RitualBook && r.opts.UnletteredRaces.Has(r.Hero.Race):
		return r.muddleInStudy()
	case study.Left > 0:
		study.Left--
		return act.Busy(notice.BookStudying)
	}
	return act.Spent(r.finish())
}

func (r reading) finishSpell() notice.ID {
	if r.opts.Wear == rules.WearSpent {
		return r.finishSpent()
	}
	outcome := r.absorb()
	shared.Discover(r.Act, r.book.Type())
	faded := r.book.Kind != r.row.Kind
	if !faded && outcome != notice.BookKnown {
		r.learnRelated()
	}
	if !faded && r.cursed() && !r.Gone() {
		r.lashOut()
	}
	if outcome != notice.BookKnown && !r.Gone() {
		r.way().bill(r)
	}
	r.dropBookmark()
	r.spendIfOneUse()
	return outcome
}

func (r reading) bill() { shared.Fee(r.Act, event.UseOrdinary) }
