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

// Read opens the book. If the hero understands it, a study begins or resumes, and the result is Busy. Go on with
// [Book.Study]. Otherwise the outcome says what happened, as [notice.BookCannotSee] does.
//
// The hero always understands a blessed book, and never a cursed one. For any other, a d20 must not exceed
//
//	Int + 4 + Level/2 - 2×(the book's level), plus 2 with lenses
//
// A role with the trait [rules.Warned] is asked before taking that risk. After a failure, the book does one of the
// [rules.Books.Backfires], paralyzes the hero for its [rules.Books.ReadingTime], and crumbles one time in three. A
// confused hero who passes is paralyzed too, learns nothing, and may tear the book up. An interrupted study resumes
// with no new test.
func (b *Book) Read(s *item.Scene) (item.Result, error) {
	return b.read(s, func(r reading) item.Result { return wayOf(r.opts).open(r) })
}

// reading is one opening of a book, or one step of its study.
type reading struct {
	handling
	confounded bool // the writing itself has confused the hero

	// Only a variant's [way] of studying sets these.
	longFor int  // the turns of a long study that the player has asked for
	cover   bool // the hero has chosen the ward, not the contents
	edge    int  // is added to the hero's ability
	wary    bool // the hero is warned of a hard book, whatever the role
}

// open is NetHack's rule for opening a book.
func (r reading) open() item.Result {
	if why := r.hindrance(); why != "" {
		return act.Free(why)
	}
	r.commit()
	if why := r.distraction(); why != "" {
		return act.Spent(why)
	}
	if r.resumes() {
		return r.proceed(r.Tell(notice.BookResume))
	}
	if outcome := r.glance(); outcome != "" {
		return act.Spent(outcome)
	}
	r.setLeft(r.time())
	if r.declinesRefresh() {
		return act.Free(notice.AskRefresh)
	}
	if setback := r.setback(r.comprehend(r.warned())); setback != "" {
		return act.Spent(setback)
	}
	return r.begin(r.announce(), r.time(), 0)
}

// hindrance tells and returns what keeps the hero from reading at all, if anything.
func (r *reading) hindrance() notice.ID {
	use := r.row.Use
	if use != rules.RitualBook && shared.TooDim(r.Act) {
		return ids.BookTooDim
	}
	if r.Is(item.Babbling) && r.Quirk(quirk.NeedsFocus) {
		return r.Tell(ids.BookCannotFocus)
	}
	r.confounded = use != rules.RitualBook && use != rules.BlankBook && shared.Confound(r.Act)
	if r.Is(item.Blind) && !r.confounded && !r.readsByTouch() {
		return r.Tell(notice.BookCannotSee)
	}
	return ""
}

func (r reading) readsByTouch() bool {
	return r.row.Use == rules.RitualBook && !r.Quirk(quirk.RitualNeedsSight) || r.book.Tactile && r.Quirk(quirk.TactileBooks)
}

// commit reports that the hero reads, for a book that needs a study.
func (r reading) commit() {
	if r.row.Use == rules.SpellBook || r.row.Use == rules.SecretsBook {
		r.Conduct(notice.Literate)
	}
}

// glance returns the outcome if one look at the pages settles the matter.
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

// declinesRefresh asks whether to study a spell that is still fresh, and reports a refusal.
func (r reading) declinesRefresh() bool {
	asks := r.opts.Refresh == rules.RefreshAskBefore || r.opts.Refresh == rules.RefreshAskTwice
	if !asks || !r.remembers(r.opts.RefreshBelow) {
		return false
	}
	r.tellSpell(notice.BookKnown, r.row)
	shared.Discover(r.Act, r.book.Type())
	return !r.Confirm(notice.AskRefresh)
}

// setback carries out whatever keeps a study from beginning after the test, and returns it.
func (r reading) setback(passed bool, declined notice.ID) notice.ID {
	switch {
	case declined != "":
		return declined
	case r.book.Gone:
		return notice.BookStop
	case !passed:
		return r.failure().fail(r)
	case r.confused():
		return r.failure().muddleAtStart(r)
	}
	return ""
}

func (r reading) announce() notice.ID {
	return r.Tell(act.If(r.row.Use == rules.RitualBook, notice.BookBeginRitual, notice.BookBegin))
}

// begin starts a study of some steps, of which some may be extra.
func (r reading) begin(outcome notice.ID, steps, extra int) item.Result {
	if r.book.Gone {
		return act.Spent(notice.BookStop)
	}
	r.placeBookmark(item.Study{Steps: steps, Left: steps, Extra: extra, Cover: r.cover})
	return r.proceed(outcome)
}

// proceed ends the move in which a study begins or resumes, unless the host has just ended the study.
func (r reading) proceed(outcome notice.ID) item.Result {
	if !r.bookmarked() {
		return act.Spent(notice.BookStop)
	}
	return act.Busy(outcome)
}

// confused reports whether confusion spoils the reading.
func (r reading) confused() bool { return !r.opts.NeverFails && (r.confounded || r.Is(item.Confused)) }

// cursed reports whether a curse spoils the reading.
func (r reading) cursed() bool { return !r.opts.NeverFails && r.book.Beatitude == item.Cursed }

func (r reading) time() int { return r.opts.ReadingTime(r.row) }

// remembers reports whether the hero has the book's spell with more than n turns.
func (r reading) remembers(turns int) bool {
	spell := r.Memory.Spell(r.row.Kind)
	return spell != nil && spell.Turns > turns
}

// bill charges for the use of a shop's book.
func (r reading) bill() { shared.Fee(r.Act, event.UseOrdinary) }
