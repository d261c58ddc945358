package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Study takes one step of the study that [Book.Read] began. The result is Busy until the last step, which
// identifies the book and teaches or renews its spell. A book that has been read too often goes blank instead.
// Confusion ends the study, and a book that was cursed in the meantime backfires at the end.
//
// Call Study on the value that Read marked, and not on an older copy. For any other book, the outcome is
// [notice.BookStop] and no time passes. The last outcome is in the [notice.ID.Family] of [notice.BookLearned],
// [notice.BookRefreshed], [notice.BookKnown], [notice.BookFaded] or [notice.BookDead].
func (b *Book) Study(s *item.Scene) (item.Result, error) {
	return b.read(s, func(r reading) item.Result {
		if !r.bookmarked() || r.row.Use == rules.BlankBook || r.row.Use == rules.NovelBook {
			r.dropBookmark()
			return act.Free(r.Tell(notice.BookStop))
		}
		return wayOf(r.opts).step(r)
	})
}

// Interrupt tells the player that the hero has stopped studying, if a study has begun. It changes nothing, so the
// hero can resume later.
func Interrupt(s *item.Scene) error {
	return act.Alone(s, func(a act.Act) {
		if a.Memory.Study.Ticket != 0 {
			a.Tell(notice.BookStop)
		}
	})
}

// step is one move of a study.
func (r reading) step() item.Result {
	study := &r.Memory.Study
	r.hurry()
	switch {
	case r.confused(), r.unlettered():
		return r.failure().muddleInStudy(r)
	case study.Left > 0:
		study.Left--
		return act.Busy(notice.BookStudying)
	}
	return act.Spent(r.finish())
}

func (r reading) unlettered() bool {
	return !r.opts.NeverFails && r.row.Use != rules.RitualBook && r.opts.UnletteredRaces.Has(r.Hero.Race)
}

// hurry lets lenses save a step, one time in two.
func (r reading) hurry() {
	if study := &r.Memory.Study; r.Is(item.WearsLenses) && study.Left > 0 && !rng.OneIn(r.Dice, 2) {
		study.Left--
	}
}

// finish completes a study.
func (r reading) finish() notice.ID {
	r.Exercise(event.Wis)
	switch {
	case r.Gone():
		return notice.BookStop
	case r.row.Use == rules.RitualBook:
		return r.recite()
	case r.row.Use == rules.SecretsBook:
		return r.openSecret()
	case r.opts.Warded:
		return r.finishWarded()
	case r.spentByTeaching():
		return r.finishSpent()
	}
	return r.finishSpell()
}

func (r reading) finishSpell() notice.ID {
	outcome := r.absorb()
	shared.Discover(r.Act, r.book.Type())
	faded := r.book.Kind != r.row.Kind
	if !faded && outcome != notice.BookKnown {
		r.learnRelated()
	}
	if !faded && r.cursed() && !r.Gone() {
		r.failure().lashOut(r)
	}
	if outcome != notice.BookKnown && !r.Gone() {
		r.billStudy()
	}
	r.dropBookmark()
	r.spendIfOneUse()
	return outcome
}

func (r reading) recite() notice.ID {
	shared.Discover(r.Act, r.book.Type())
	r.Special(notice.BookDead)
	act.Set(r.Act, &r.book.Known.Details, true, event.AspectKnowledge)
	if !r.Quirk(quirk.RitualStaysUnseen) {
		shared.See(r.Act)
	}
	if r.opts.Warded {
		r.dropBookmark()
	}
	return notice.BookDead
}
