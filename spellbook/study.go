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

// Study takes one step of the study that [Book.Read] began. The result is Busy until the last step.
// Lenses save a step one time in two. If the hero has become confused, the study ends as a confused
// opening does.
//
// The last step identifies the book, and teaches or renews its spell for [rules.Books.StudyMemory]
// turns. A book that has been read too often goes blank instead. A new book is good for four
// readings. A book that was cursed during the study teaches its spell and then backfires.
//
// Read marks the book by setting its Ticket, so call Study on that very value and not on an older
// copy. If the hero is not studying this book, or it has gone blank, the outcome is
// [notice.BookStop] and no time passes. While the study goes on, the outcome is
// [notice.BookStudying]. The last outcome is in the [notice.ID.Family] of [notice.BookLearned],
// [notice.BookRefreshed], [notice.BookKnown], [notice.BookFaded] or [notice.BookDead].
func (b *Book) Study(s *item.Scene) (item.Result, error) {
	return b.read(s, func(r reading) item.Result {
		if !r.bookmarked() || r.row.Use == rules.BlankBook || r.row.Use == rules.NovelBook {
			r.dropBookmark()
			return act.Free(r.Tell(notice.BookStop))
		}
		return r.way().step(r)
	})
}

// Interrupt tells the player that the hero has stopped studying. Call it when, say, a monster comes
// into view. It changes nothing, so the hero can resume later. It does nothing if the hero has no
// place in any book.
func Interrupt(s *item.Scene) error {
	return act.Alone(s, func(a act.Act) {
		if a.Memory.Study.Ticket != 0 {
			a.Tell(notice.BookStop)
		}
	})
}

// hurry lets lenses save a step.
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
		return r.way().finishRitual(r)
	case r.row.Use == rules.SecretsBook:
		return r.openSecret()
	}
	return r.way().finishSpell(r)
}

// lashOut is the backfire of a book that was cursed during its study.
func (r reading) lashOut() {
	if r.opts.Failure == rules.FailureBaffles {
		return
	}
	r.backfire(nil)
	if r.opts.Failure == rules.FailureConfuses {
		r.Destroy(ids.BookCrumbles)
	}
}

func (r reading) recite() notice.ID {
	shared.Discover(r.Act, r.book.Type())
	r.Special(notice.BookDead)
	act.Set(r.Act, &r.book.Known.Details, true, event.AspectKnowledge)
	if !r.Quirk(quirk.RitualStaysUnseen) {
		shared.See(r.Act)
	}
	return notice.BookDead
}
