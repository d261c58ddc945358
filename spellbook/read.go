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
)

// Read opens the book. If the hero understands it, a study begins and the result is Busy. Go on
// with [Book.Study]. If a study of this book was interrupted, it resumes with no new test.
//
// The hero always understands a blessed book, and never a cursed one. For any other, the hero rolls
// a d20 and must not exceed
//
//	Int + 4 + Level/2 - 2×(the book's level), plus 2 with lenses
//
// A wizard who may fail is asked first. A failure has three results:
//
//   - The book backfires. A book of level n does one of the first n of these: a teleport, waking
//     the level, blindness, loss of gold, confusion, poison, an explosion. [rules.Books.Backfires]
//     changes the list. The teleport obeys [item.TeleportControl] and [item.NoTeleport].
//   - The hero is paralyzed for the [rules.Books.ReadingTime].
//   - The book crumbles one time in three.
//
// A confused hero who passes the test learns nothing, is paralyzed for as long, and tears the book
// up one time in three. Before any of this, a dull cover puts the hero to sleep if a d25 exceeds
// Wis.
//
// The outcome is [notice.BookBegin] or [notice.BookResume] if a study follows. Otherwise it is the
// id of a backfire, such as [notice.BookBackfireBlind], or the id of a prompt that the player
// declined, or one of [notice.BookTorn], [notice.BookReread], [notice.BookDull],
// [notice.BookBlank], [notice.BookNovel] and [notice.BookCannotSee]. The settings in [rules.Books]
// add others.
func (b *Book) Read(s *item.Scene) (item.Result, error) {
	return b.read(s, reading.open)
}

// reading is one opening of a book, or one step of its study.
type reading struct {
	handling
	confounded bool // the writing itself has confused the hero

	// A [way] of studying may set these.
	longFor int  // the turns of a long study that the player has asked for
	cover   bool // the hero has chosen the ward, not the contents
	edge    int  // is added to the hero's ability
	wary    bool // the hero is warned of a hard book, whatever the role
}

// confused reports whether confusion spoils the reading.
func (r reading) confused() bool { return !r.opts.NeverFails && (r.confounded || r.Is(item.Confused)) }

// cursed reports whether a curse spoils the reading.
func (h handling) cursed() bool { return !h.opts.NeverFails && h.book.Beatitude == item.Cursed }

func (r reading) time() int { return r.opts.ReadingTime(r.row) }

// interrupted reports whether a study of this book has steps left.
func (r reading) interrupted() bool {
	return r.bookmarked() && r.Memory.Study.Left != r.Memory.Study.Extra
}

func (r reading) resumes() bool {
	return r.interrupted() && r.row.Use != rules.BlankBook && !r.confused()
}

// setLeft sets the steps that remain of the hero's study, in whichever book that is.
func (r reading) setLeft(steps int) {
	if study := &r.Memory.Study; study.Ticket != 0 {
		study.Left = steps + study.Extra
	}
}

func (r reading) open() item.Result {
	if end, stopped := r.takeUp(); stopped {
		return end
	}
	if r.resumes() {
		return r.proceed(r.Tell(notice.BookResume))
	}
	return r.startAfresh()
}

// takeUp reports whether something stops the hero before the first word.
func (r *reading) takeUp() (end item.Result, stopped bool) {
	if hindrance := r.hindrance(); hindrance != "" {
		return act.Free(hindrance), true
	}
	distraction := r.distraction()
	return act.Spent(distraction), distraction != ""
}

func (r *reading) hindrance() notice.ID {
	use := r.row.Use
	if r.opts.MinInt > 0 && use != rules.RitualBook && shared.TooDim(r.Act) {
		return notice.BookTooDim
	}
	if r.Is(item.Babbling) && r.Quirk(quirk.NeedsFocus) {
		return r.Tell(ids.BookCannotFocus)
	}
	r.confounded = use != rules.RitualBook && use != rules.BlankBook && shared.Confound(r.Act)
	if r.Is(item.Blind) && !r.confounded && !r.readsByTouch() {
		return r.Tell(notice.BookCannotSee)
	}
	return r.way().commit(*r)
}

func (r reading) readsByTouch() bool {
	return r.row.Use == rules.RitualBook && !r.Quirk(quirk.RitualNeedsSight) || r.book.Tactile && r.Quirk(quirk.TactileBooks)
}

func (r reading) startAfresh() item.Result {
	if outcome := r.way().glance(r); outcome != "" {
		return act.Spent(outcome)
	}
	r.setLeft(r.time())
	return r.way().start(r)
}

// remembers reports whether the hero has the book's spell with more than n turns.
func (h handling) remembers(turns int) bool {
	spell := h.Memory.Spell(h.row.Kind)
	return spell != nil && spell.Turns > turns
}

// begin starts a study of n steps, of which some may be extra.
func (r reading) begin(steps, extra int) item.Result {
	id := r.way().announce(r)
	if r.book.Gone {
		return act.Spent(notice.BookStop)
	}
	r.Memory.LastTicket++
	r.book.Ticket = r.Memory.LastTicket
	r.Memory.Study = item.Study{Ticket: r.book.Ticket, Steps: steps, Left: steps, Extra: extra, Cover: r.cover}
	r.Changed(event.AspectBookmark)
	return r.proceed(id)
}

// proceed goes on with a study that has just begun or resumed.
func (r reading) proceed(outcome notice.ID) item.Result {
	if !r.bookmarked() {
		return act.Spent(notice.BookStop)
	}
	return r.way().carryOn(r, outcome)
}
