package identify

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// Opened says what the player noticed on opening a book. A wizard may be warned that the book is hard. Then
// either a study begins, or the book backfires in some way. All of that depends on the book's level.
type Opened struct {
	Thing Thing `json:"thing"`

	// Hero is the hero before the reading. Only Role, Race, Level, Int and Is count.
	Hero item.Hero `json:"hero"`

	// Told has the messages. It ends with the warning, if the player then chose to stop.
	Told Told `json:"told,omitempty"`

	// Paralyzed is the number of turns for which a failure left the hero helpless, if the player counted them.
	// With rules.FailureParalyzes, that number is the book's reading time.
	Paralyzed int `json:"paralyzed,omitempty"`
}

func (e Opened) describe() string {
	return fmt.Sprintf("opening %v told %v, with %d turns of paralysis", e.Thing, e.Told, e.Paralyzed)
}

func (e Opened) entry() (Thing, entry) {
	return e.Thing, entry{Opened: &savedOpening{e, readerOf(e.Hero)}}
}

// A reader is what counts of a hero who opens a book.
type reader struct {
	Role  item.Role       `json:"role,omitempty"`
	Race  rules.Race      `json:"race,omitempty"`
	Level int             `json:"level"`
	Int   int             `json:"int"`
	Is    item.Conditions `json:"is,omitempty"`
}

func readerOf(h item.Hero) reader { return reader{h.Role, h.Race, h.Level, h.Int, h.Is} }

func (r reader) hero() item.Hero {
	return item.Hero{Role: r.Role, Race: r.Race, Level: r.Level, Int: r.Int, Is: r.Is}
}

func (e Opened) apply(q *weighing) error {
	if e.Paralyzed < 0 {
		return fmt.Errorf("%w: %d turns of paralysis", item.ErrInvalid, e.Paralyzed)
	}
	if err := e.Thing.need(item.Book); err != nil || e.Thing.Kind != "" {
		return err
	}
	hero := readerOf(e.Hero).hero()
	kinds, err := q.plays.books.get(circumstancesOf(e.Thing, hero), func() ([][]simulate.Path[words], error) {
		return e.Thing.openings(q.rules, hero)
	})
	if err != nil {
		return err
	}
	told := e.Told.words()
	if told != (words{}) {
		q.weighWords(simulate.Likelihoods(kinds, func(w words) bool { return w == told || told.line == "" && w.warning == told.warning }))
	}
	if books := &q.rules.Books; e.Paralyzed > 0 && books.Failure == rules.FailureParalyzes {
		q.multiply(q.weigh(func(row *rules.Row) float64 { return weightIf(books.ReadingTime(books.Find(row.Kind)) == e.Paralyzed) }))
	}
	return nil
}

// openings returns what opening the thing can tell, for each kind.
func (t Thing) openings(r *rules.Ruleset, hero item.Hero) ([][]simulate.Path[words], error) {
	var l listener
	l.answer = func(e item.Event) {
		if part, ok := e.(*event.PickOne); ok && simulate.Unusual(l.scene.Dice) {
			part.Choice = event.Cover
		}
	}
	newBook := t.bookMaker(r)
	return simulate.ByKey(coverless(r), hero, equivalentBooks(r, false), func(s *item.Scene, kind item.Kind) (words, error) {
		b, err := newBook(s, kind)
		if err != nil {
			return words{}, err
		}
		if r.Books.Charged && simulate.Unusual(s.Dice) { // it has been used up, or charged although it is made without charges
			b.Charges = act.If(b.Charges > 0, 0, 1)
		}
		return l.firstWordsOf(s, b.Read)
	})
}

// bookMaker returns a function that makes the book that the thing would be if it were of some kind.
func (t Thing) bookMaker(r *rules.Ruleset) func(*item.Scene, item.Kind) (*spellbook.Book, error) {
	forMaking := plain(r)
	return func(s *item.Scene, kind item.Kind) (*spellbook.Book, error) {
		forReading := s.Rules
		s.Rules = forMaking
		b, err := spellbook.New(s, kind)
		s.Rules = forReading
		t.reveal(&b.State)
		return &b, err
	}
}

// shortBlindness returns the rules without the die for the turns of blindness, which would only widen a walk.
func shortBlindness(r *rules.Ruleset) *rules.Ruleset {
	narrow := *r
	narrow.Books.BlindTurns.Sides = 1
	return &narrow
}

// coverless is [shortBlindness] without what a cover does, which is the same whatever is inside.
func coverless(r *rules.Ruleset) *rules.Ruleset {
	bare := shortBlindness(r)
	bare.Books.DullCovers, bare.Books.DustyCovers = false, false
	return bare
}

// equivalentBooks returns, for each book, the first kind that is no different to open. Their reading times
// count only if timed is set.
func equivalentBooks(r *rules.Ruleset, timed bool) []item.Kind {
	books := &r.Books
	kinds := make([]item.Kind, len(books.Rows))
	for k := range kinds {
		row := &books.Rows[k]
		for i := 0; kinds[k] == ""; i++ {
			if like := &books.Rows[i]; like.Use == row.Use && like.Race == row.Race && like.Level == row.Level &&
				(!timed || books.ReadingTime(like) == books.ReadingTime(row)) {
				kinds[k] = like.Kind
			}
		}
	}
	return kinds
}

// Studied says how long the hero has studied a book. That rules out the books that take more or less time.
// Use it only if the hero opened no other book during the study.
type Studied struct {
	Thing Thing `json:"thing"`

	// Steps is the number of moves spent so far, not counting the one that opened the book.
	Steps int `json:"steps"`

	// Finished reports that the last of those moves completed the study.
	Finished bool `json:"finished,omitempty"`

	// Lenses reports that the hero wore lenses for any step. They can shorten a study by up to half.
	Lenses bool `json:"lenses,omitempty"`
}

func (e Studied) describe() string {
	return fmt.Sprintf("a study of %v %s after %d steps", e.Thing, act.If(e.Finished, "ended", "went on"), e.Steps)
}

func (e Studied) entry() (Thing, entry) { return e.Thing, entry{Studied: &e} }

func (e Studied) apply(q *weighing) error {
	if e.Steps < 0 {
		return fmt.Errorf("%w: a study of %d steps", item.ErrInvalid, e.Steps)
	}
	if err := e.Thing.need(item.Book); err != nil {
		return err
	}
	kinds, err := q.plays.studies.get(struct{}{}, func() ([][]simulate.Path[int], error) {
		return simulate.ByKey(coverless(q.rules), literate(nil), equivalentBooks(q.rules, true), timeStudy)
	})
	if err != nil {
		return err
	}
	factors := make([]float64, len(kinds))
	for k, times := range kinds {
		factors[k] = weightIf(slices.ContainsFunc(times, func(p simulate.Path[int]) bool { return e.fits(p.Outcome) }))
	}
	q.multiply(factors)
	return nil
}

// fits reports whether the evidence fits a study that takes so many steps without lenses.
func (e Studied) fits(steps int) bool {
	switch {
	case !e.Finished:
		return e.Steps < steps
	case e.Lenses:
		return e.Steps <= steps && e.Steps >= (steps-1)/2
	}
	return e.Steps == steps
}

// timeStudy counts the steps of a study by a reader who cannot fail.
func timeStudy(s *item.Scene, kind item.Kind) (steps int, err error) {
	b := &spellbook.Book{Kind: kind}
	if s.Rules.Books.Charged {
		b.Charges = rng.Draw(s.Dice, 2)
	}
	s.Hero.Race, s.Dice = s.Rules.Books.Find(kind).Race, rng.New(0)
	result, err := b.Read(s)
	for ; result.Busy && err == nil; steps++ {
		result, err = b.Study(s)
	}
	return steps, err
}
