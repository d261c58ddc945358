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

// Read opens the book. If the hero understands it, a study begins and the result is Busy: go on
// with [Book.Study]. A study that was interrupted in this book resumes without a new test.
//
// A blessed book is always understood and a cursed one never. For any other, a d20 must not exceed
//
//	Int + 4 + Level/2 - 2×(the book's level), plus 2 with lenses
//
// and a wizard who may fail is asked first. A failure backfires in one of as many ways as the book
// has levels (teleport, aggravation, blindness, lost gold, confusion, contact poison, explosion),
// paralyzes for the [rules.Books.ReadingTime], and one time in three destroys the book. A confused
// hero who passes learns nothing, is paralyzed as long, and one time in three tears the book up.
// Before all that, a dull cover sends the hero to sleep if a d25 exceeds Wis.
//
// The outcomes are [notice.BookBegin] and [notice.BookResume]; the id of a backfire, such as
// [notice.BookBackfireBlind]; [notice.BookTorn], [notice.BookReread], [notice.BookDull],
// [notice.BookBlank], [notice.BookNovel] and [notice.BookCannotSee]; or that of a declined prompt.
// The switches of [rules.Books] add others.
func (b *Book) Read(s *item.Scene) (item.Result, error) { return b.read(s, intent{}) }

// An intent is what the hero means by taking up a book. The zero value is to open it.
type intent struct {
	continued bool // this is a step of a study
	longFor   int  // the turns of a long study that the player has asked for
}

// reading is one opening of a book, or one step of its study.
type reading struct {
	handling
	intent
	role    *rules.RoleRow
	binding *rules.Cover // nil if the book's look is fixed, or it is open already

	confounded bool // the writing itself has confused the hero
	cover      bool // the hero has chosen the ward, not the contents
}

// read is [act.Move] written out, since reading is what a simulation does most.
func (b *Book) read(s *item.Scene, to intent) (result item.Result, err error) {
	if s.Validate() != nil || b == nil || b.Gone {
		return result, act.Check(s, b)
	}
	var r reading
	r.Scene, r.Item, r.book, r.opts, r.intent = s, b, b, &s.Rules.Books, to
	if r.role = s.Rules.Role(s.Hero.Role); to.continued && r.opts.Study != rules.StudyByReading {
		r.row = r.opts.Find(b.Kind)
	} else {
		r.row, r.binding = r.opts.Dealt(b.Kind, s.Looks.Books)
	}
	var end act.End
	switch err = b.validate(s.Rules, r.row); {
	case err != nil:
	case s.Host != nil: // without one, nothing can nest or be answered badly
		end, err = r.hosted()
	case to.continued:
		end = r.step()
	default:
		end = r.open()
	}
	result.Outcome, result.Time, result.Busy = end.Outcome, end.Time, end.Busy
	return result, err
}

func (r *reading) hosted() (_ act.End, err error) {
	defer act.Enter(r.Scene).Leave(&err)
	if r.continued {
		return r.step(), nil
	}
	return r.open(), nil
}

func (r *reading) confused() bool { return r.confounded || r.Is(item.Confused) }

func (r *reading) time() int { return r.opts.ReadingTime(r.row) }

func (r *reading) resumable() bool {
	return r.bookmarked() && r.Memory.Study.Left != r.Memory.Study.Extra
}

// setLeft sets the steps that remain of the hero's study, in whichever book that is.
func (r *reading) setLeft(steps int) {
	if study := &r.Memory.Study; study.Ticket != 0 {
		study.Left = steps + study.Extra
	}
}

func (r *reading) open() act.End {
	if hindrance := r.hindrance(); hindrance != "" {
		return act.Free(hindrance)
	}
	if r.binding != nil && len(r.binding.Traits) > 0 {
		if distraction := r.distraction(); distraction != "" {
			return act.Spent(distraction)
		}
	}
	if r.resumable() && r.row.Use != rules.BlankBook && !r.confused() {
		if r.continued {
			return r.proceed(notice.BookStudying)
		}
		return r.proceed(r.Tell(notice.BookResume))
	}
	if outcome := r.glance(); outcome != "" {
		return act.Spent(outcome)
	}
	if r.Memory.Study.Ticket != 0 {
		r.setLeft(r.time())
	}
	if r.opts.Warded {
		return r.openWarded()
	}
	if r.remembers(r.opts.RefreshBelow) && r.declinesRefresh() {
		return act.Free(notice.AskRefresh)
	}
	return r.attempt()
}

// hindrance returns what keeps the hero from starting to read, if anything.
func (r *reading) hindrance() notice.ID {
	use := r.row.Use
	if r.opts.MinInt > 0 && use != rules.RitualBook && r.TooDim() {
		return notice.BookTooDim
	}
	if r.Is(item.Babbling) && r.Quirk(quirk.NeedsFocus) {
		return r.Tell(notice.BookCannotFocus)
	}
	r.confounded = r.role.Has(rules.Confounded) && use != rules.RitualBook && use != rules.BlankBook && r.Confound()
	if r.Is(item.Blind) && !r.confounded && !r.readsByTouch() {
		return r.Tell(notice.BookCannotSee)
	}
	if use == rules.RitualBook && r.opts.Study == rules.StudyByReading {
		if r.Is(item.Illiterate) && !r.Confirm(notice.AskRecite) {
			return notice.AskRecite
		}
		r.Literate()
	} else if use == rules.SpellBook || use == rules.SecretsBook {
		r.Literate()
	}
	return ""
}

func (r *reading) readsByTouch() bool {
	return r.row.Use == rules.RitualBook && !r.Quirk(quirk.RitualNeedsSight) || r.book.Tactile && r.Quirk(quirk.TactileBooks)
}

// distraction returns what the cover does to spoil the reading, if anything.
func (r *reading) distraction() notice.ID {
	switch cover := r.binding; {
	case r.opts.DullCovers && cover.Traits.Has(rules.Dull) && r.doze():
		return notice.BookDull
	case r.opts.DustyCovers && cover.Traits.Has(rules.Dusty) && r.sneeze():
		return notice.BookSneeze
	}
	return ""
}

func (r *reading) doze() bool {
	if r.confused() || r.Is(item.SleepResistant) && !r.Quirk(quirk.DullIgnoresResistance) {
		return false
	}
	boredom := rng.Die(r.Dice, 25) - r.Hero.Wis
	if r.resumable() {
		boredom -= rng.Die(r.Dice, r.row.Level)
	}
	if boredom <= 0 {
		return false
	}
	r.Tell(notice.BookDull)
	r.Afflict(notice.Sleep, item.Asleep, boredom+rng.Die(r.Dice, 2*r.row.Level))
	return true
}

// sneezeRange is the library's figure for "nearby": five squares.
const sneezeRange = 26

func (r *reading) sneeze() bool {
	if !rng.OneIn(r.Dice, 5) || r.Is(item.NoSmell) {
		return false
	}
	act.Send(r.Act, event.Noise{Notice: r.Notice(notice.BookSneeze), RangeSquared: sneezeRange})
	return true
}

// glance deals with the books that take no study, and returns the outcome if this is one.
func (r *reading) glance() notice.ID {
	switch {
	case r.row.Use == rules.BlankBook:
		r.Tell(notice.BookBlank)
		r.Discover(r.book.Type())
		return notice.BookBlank
	case r.row.Race != "" && r.row.Race != r.Hero.Race:
		r.Tell(notice.BookAlien)
		r.blank()
		r.Discover(r.book.Type())
		return notice.BookAlien
	case r.charged() && r.confused():
		r.spendCharge(notice.BookGlowsWasted)
		return notice.BookGlowsWasted
	case r.row.Use == rules.NovelBook:
		r.Special(notice.BookNovel)
		r.Literate()
		r.Fee(event.UseOrdinary)
		if !r.Quirk(quirk.NovelUndiscovered) {
			r.Discover(r.book.Type())
		}
		return notice.BookNovel
	}
	return ""
}

// remembers reports whether the hero has the book's spell with more than so many turns.
func (h *handling) remembers(turns int) bool {
	spell := h.Memory.Spell(h.row.Kind)
	return spell != nil && spell.Turns > turns
}

func (r *reading) declinesRefresh() bool {
	if r.opts.Refresh != rules.RefreshAskBefore && r.opts.Refresh != rules.RefreshAskTwice {
		return false
	}
	r.tellSpell(notice.BookKnown, r.row)
	r.Discover(r.book.Type())
	return !r.Confirm(notice.AskRefresh)
}

// attempt tests the hero, and begins the study if that goes well.
func (r *reading) attempt() act.End {
	understood, declined := r.comprehend()
	switch {
	case declined != "":
		return act.Spent(declined)
	case r.book.Gone:
		return act.Spent(notice.BookStop)
	case !understood && (!r.charged() || r.book.Beatitude == item.Cursed):
		return act.Spent(r.fail())
	case r.confused():
		return act.Spent(r.muddleAtStart())
	case r.opts.Charged:
		return r.beginCharged(understood)
	}
	return r.begin(r.time(), 0)
}

func (r *reading) begin(steps, extra int) act.End {
	id := notice.BookBegin
	if r.cover {
		id = notice.BookBeginCover
	} else if r.row.Use == rules.RitualBook {
		id = notice.BookBeginRitual
	}
	r.Tell(id)
	if r.opts.Warded && id == notice.BookBegin {
		r.Discover(r.book.Type())
	}
	if r.book.Gone {
		return act.Spent(notice.BookStop)
	}
	study := &r.Memory.Study
	r.Memory.LastTicket++
	r.book.Ticket, study.Ticket = r.Memory.LastTicket, r.Memory.LastTicket
	study.Steps, study.Left, study.Extra, study.Cover = steps, steps, extra, r.cover
	r.Changed(event.AspectBookmark)
	return r.proceed(id)
}

// proceed goes on with a study that has just begun or resumed.
func (r *reading) proceed(outcome notice.ID) act.End {
	switch {
	case !r.bookmarked():
		return act.Spent(notice.BookStop)
	case r.opts.Study == rules.StudyByReading:
		return r.readOn(outcome)
	}
	return act.Busy(outcome)
}
