package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
	"github.com/inkwick/inkwick/rng"
)

// Study takes one step of the study that [Book.Read] began. The result is Busy until the last.
// Lenses save a step half of the time. Confusion ends the study as it would have spoiled its start.
//
// The last step teaches the spell, or renews it, for [rules.Books.StudyMemory] turns, and identifies
// the book. A book that has been read too often goes blank instead: a new one is good for four
// readings. A book that was cursed in the meantime teaches, and then backfires.
//
// Read writes the bookmark into the book's Ticket, so study that very value and not an older copy.
// If the bookmark is not in this book, or the book has gone blank, the outcome is [notice.BookStop]
// and no time passes. A step that goes on has [notice.BookStudying]. The last has [notice.BookLearned],
// [notice.BookRefreshed], [notice.BookKnown], [notice.BookFaded], [notice.BookDead] or one of their
// [notice.ID.Family].
func (b *Book) Study(s *item.Scene) (item.Result, error) {
	return b.read(s, intent{continued: true})
}

// Interrupt tells the player that the hero has stopped studying, if there is a bookmark. The bookmark
// stays.
func Interrupt(s *item.Scene) error {
	return act.Alone(s, func(a act.Act) {
		if a.Memory.Study.Ticket != 0 {
			a.Tell(notice.BookStop)
		}
	})
}

func (r *reading) step() act.End {
	if !r.bookmarked() || r.row.Use == rules.BlankBook || r.row.Use == rules.NovelBook {
		r.dropBookmark()
		return act.Free(r.Tell(notice.BookStop))
	}
	if r.opts.Study == rules.StudyByReading {
		return r.open()
	}
	study := &r.Memory.Study
	r.hurry()
	switch {
	case r.confused(), r.row.Use != rules.RitualBook && r.opts.UnletteredRaces.Has(r.Hero.Race):
		return r.muddleInStudy()
	case study.Left > 0:
		study.Left--
		return act.Busy(notice.BookStudying)
	}
	return act.Spent(r.finish())
}

// hurry lets lenses save a step.
func (r *reading) hurry() {
	if study := &r.Memory.Study; r.Is(item.WearsLenses) && study.Left > 0 && !rng.OneIn(r.Dice, 2) {
		study.Left--
	}
}

// readOn is the step that ends each opening of the book under [rules.StudyByReading].
func (r *reading) readOn(outcome notice.ID) act.End {
	r.hurry()
	switch study := &r.Memory.Study; {
	case r.row.Use == rules.RitualBook:
		r.recite()
		r.dropBookmark()
		return act.Spent(notice.BookDead)
	case r.book.Beatitude == item.Cursed:
		r.Tell(notice.BookNonsense)
		r.paralyze(5 + rng.Draw(r.Dice, 5))
		r.dropBookmark()
		return act.Spent(notice.BookNonsense)
	case study.Left > 1:
		study.Left--
		return act.Busy(outcome)
	default:
		study.Left = 0
		return act.Spent(r.finish())
	}
}

// finish completes a study.
func (r *reading) finish() notice.ID {
	r.Exercise(event.Wis)
	switch {
	case r.Gone():
		return notice.BookStop
	case r.row.Use == rules.RitualBook:
		r.recite()
		if r.opts.Warded {
			r.dropBookmark()
		}
		return notice.BookDead
	case r.row.Use == rules.SecretsBook:
		return r.openSecret()
	case r.opts.Warded:
		return r.finishWarded()
	case r.opts.Wear == rules.WearSpent:
		return r.finishSpent()
	}
	outcome := r.absorb()
	r.Discover(r.book.Type())
	faded := r.book.Kind != r.row.Kind
	if !faded && outcome != notice.BookKnown {
		r.learnRelated()
	}
	if !faded && r.book.Beatitude == item.Cursed && !r.Gone() {
		r.lashOut()
	}
	if outcome != notice.BookKnown && !r.Gone() && (!r.opts.Charged || r.book.Charges > 0) {
		r.Fee(event.UseOrdinary)
	}
	r.dropBookmark()
	r.spendIfOneUse()
	return outcome
}

// lashOut is the backfire of a book that was cursed during its study.
func (r *reading) lashOut() {
	if r.opts.Failure == rules.FailureBaffles {
		return
	}
	r.backfire(nil)
	if r.opts.Failure == rules.FailureConfuses {
		r.Destroy(notice.BookCrumbles)
	}
}

func (r *reading) recite() {
	r.Discover(r.book.Type())
	r.Special(notice.BookDead)
	act.Set(r.Act, &r.book.Known.Details, true, event.AspectKnowledge)
	if !r.Quirk(quirk.RitualStaysUnseen) {
		r.See()
	}
}
