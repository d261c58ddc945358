package identify

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

// An Outlook says what may happen when the hero opens a book.
type Outlook struct {
	// Success is the chance that a study begins, or that the book needs no study.
	Success float64

	// Risks has each harm with the chance that it happens, the likeliest first.
	Risks []Risk

	Worst WorstCase

	// Method says how the book's Odds were worked out. Everything else is exact.
	Method Method
}

// A WorstCase is the most that one reading can cost. The three losses need not happen together.
type WorstCase struct {
	// HP and Strength are the points lost. Helpless is the number of turns of paralysis or sleep.
	HP, Strength, Helpless int
}

func (w WorstCase) or(v WorstCase) WorstCase {
	return WorstCase{max(w.HP, v.HP), max(w.Strength, v.Strength), max(w.Helpless, v.Helpless)}
}

// Outlook returns what may happen if the hero opens a book and ignores any warning. It covers every kind
// that the book may be. To ask about one kind, set [Thing.Kind].
//
// Outlook assumes that the hero does not know the spell. If the book's beatitude is unknown, it uses the
// odds of a new book. It does the same for a book's charges.
func (t *Tracker) Outlook(book Thing, hero item.Hero) (Outlook, error) {
	odds, err := t.oddsInHand(book, item.Book)
	if err != nil {
		return Outlook{}, err
	}
	r, covers := coverless(t.rules), []rules.Look(nil)
	for _, cover := range t.rules.Books.Covers {
		if fold(cover.Look) == fold(book.Look) {
			r, covers = shortBlindness(t.rules), slices.Repeat([]rules.Look{cover.Look}, len(t.rules.Books.Covers))
		}
	}
	likes, kinds := equivalentBooks(r, true), make([]item.Kind, len(odds.Kinds))
	for i, candidate := range odds.Kinds {
		kinds[i] = likes[slices.IndexFunc(r.Books.Rows, func(row rules.BookRow) bool { return row.Kind == candidate.Kind })]
	}
	newBook := book.bookMaker(r)
	attempts, err := simulate.ByKey(r, hero, kinds, func(s *item.Scene, kind item.Kind) (attempt, error) {
		b, err := newBook(s, kind)
		if err != nil {
			return attempt{}, err
		}
		s.Looks.Books = covers
		return open(s, b)
	})
	if err != nil {
		return Outlook{}, err
	}
	outlook, risks := Outlook{Method: odds.Method}, risks{}
	for i, candidate := range odds.Kinds {
		for _, a := range attempts[i] {
			outlook.Success += candidate.Chance * a.Chance * weightIf(a.Outcome.succeeded)
			outlook.Worst = outlook.Worst.or(a.Outcome.cost)
			risks.add(a.Outcome.harms, candidate.Chance*a.Chance)
		}
	}
	outlook.Success, outlook.Risks = min(outlook.Success, 1), risks.list()
	return outlook, nil
}

// oddsInHand returns the odds of a thing that the hero has, whose look therefore is no spare one.
func (t *Tracker) oddsInHand(thing Thing, class item.Class) (Odds, error) {
	odds, err := t.Odds(thing)
	if err == nil && len(odds.Kinds) == 0 {
		err = fmt.Errorf("%w: %v is at hand, but other looks have all the kinds", ErrContradiction, thing)
	}
	odds.Kinds.rank(1)
	return odds, cmp.Or(err, thing.need(class))
}

// An attempt is what came of opening a book.
type attempt struct {
	succeeded bool
	harms     harms
	cost      WorstCase
}

func open(s *item.Scene, b *spellbook.Book) (a attempt, err error) {
	s.Host = item.HostFunc(a.suffer)
	result, err := b.Read(s)
	a.succeeded = result.Busy || slices.Contains(quickReads, result.Outcome.Family())
	if b.Gone && !a.succeeded {
		a.harms |= bit(BookLost)
	}
	return a, err
}

func (a attempt) asSafeAs(b attempt) bool {
	return a.cost == b.cost && a.harms.has(Displacement) == b.harms.has(Displacement)
}

// quickReads are the outcomes of a reading that succeeds within its first move.
var quickReads = []notice.ID{notice.BookBlank, notice.BookNovel, notice.BookDead, notice.BookLearned, ids.BookSecret}

func (a *attempt) suffer(e item.Event) {
	harm := harmOf(e)
	a.harms |= bit(harm)
	switch e := e.(type) {
	case *event.Damage:
		a.cost.HP += e.HP
	case *event.Adjust:
		if harm == Weakness {
			a.cost.Strength -= e.By
		}
	case *event.Afflict:
		if harm == Helplessness {
			a.cost.Helpless += e.Turns
		}
	}
}

// Safety says how to come to the least harm when the reading of a book fails.
type Safety struct {
	// Needs lists the protections to have. None of them can be left out. If it is empty, either nothing helps
	// or nothing is needed.
	Needs item.Conditions

	// Bare is the worst case without any protection. Protected is the worst case with all of Needs.
	Bare, Protected WorstCase

	// Remaining lists what can still happen with all of Needs, the worst first.
	Remaining []Harm
}

// protections are in the order in which they are done without, so that the later of two that serve
// alike is named.
var protections = item.Conditions{
	item.HalfSpell, item.HalfPhysical, item.PoisonImmune, item.PoisonResistant, item.FreeAction, item.WearsGloves, item.MagicResistant,
	item.TeleportControl,
}

// Protections returns what makes the spellbooks of a level as safe as they can be, even if they are cursed.
// In NetHack, that takes teleport control at every level, gloves from level 6 on, and magic resistance at
// level 7. If no spell has the level, the error is [item.ErrInvalid].
func Protections(r *rules.Ruleset, level int) (Safety, error) {
	if r == nil {
		return Safety{}, act.ErrNilRules
	}
	var slowest *rules.BookRow
	for i := range r.Books.Rows {
		row := &r.Books.Rows[i]
		if row.Use == rules.SpellBook && row.Level == level && (slowest == nil || r.Books.ReadingTime(row) > r.Books.ReadingTime(slowest)) {
			slowest = row
		}
	}
	if slowest == nil {
		return Safety{}, fmt.Errorf("%w: %s has no spell of level %d", item.ErrInvalid, r.Name, level)
	}
	var err error
	fail := func(with item.Conditions) (worst attempt) {
		hero := item.Hero{Race: slowest.Race, Int: r.Books.MinInt, Gold: 1, Is: with} // as dim as can read, to fail at all
		paths, failure := simulate.ByKey(coverless(r), hero, []item.Kind{slowest.Kind}, func(s *item.Scene, kind item.Kind) (attempt, error) {
			return open(s, &spellbook.Book{Kind: kind, State: item.State{Beatitude: item.Cursed}})
		})
		for _, p := range slices.Concat(paths...) {
			worst.harms, worst.cost = worst.harms|p.Outcome.harms, worst.cost.or(p.Outcome.cost)
		}
		err = cmp.Or(err, failure)
		return worst
	}
	needs, best := protections, fail(protections)
	for _, protection := range protections {
		fewer := needs
		if fewer.Remove(protection); fail(fewer).asSafeAs(best) {
			needs = fewer
		}
	}
	safety := Safety{append(item.Conditions(nil), needs...), fail(nil).cost, best.cost, fail(needs).harms.list()}
	if err != nil {
		return Safety{}, err
	}
	return safety, nil
}
