package spellbook_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// dullDig deals the dull cover to the book of dig, which is the first in the catalogue.
var dullDig = item.Looks{Books: []rules.Look{"dull"}}

func TestSleepResistanceHelpsAgainstADullBookOnlyAfter360(t *testing.T) {
	read := func(r *rules.Ruleset, draws ...int) *trial.Game {
		g := trial.New(t, r, draws...)
		g.Looks, g.Hero.Is = dullDig, item.Conditions{item.SleepResistant}
		must(bookOf(spellbook.Dig, item.Blessed).Read(g.Scene))
		return g
	}
	read(rules.NetHack367()).Expect(t, notice.Literate, notice.BookBegin)

	g := read(rules.NetHack360(), 24, 9)
	g.Expect(t, notice.Literate, notice.BookDull, notice.Sleep)
	if got, want := trial.Only[*event.Afflict](t, g).Turns, 25-g.Hero.Wis+10; got != want {
		t.Errorf("the hero sleeps for %d turns, want %d", got, want)
	}
}

func TestReadingIdentifiesANovelOnlyAfter360(t *testing.T) {
	for r, want := range map[*rules.Ruleset]bool{rules.NetHack360(): false, rules.NetHack367(): true} {
		g, novel := trial.New(t, r), spellbook.Book{Kind: spellbook.Novel}
		if result := must(novel.Read(g.Scene)); result.Outcome != notice.BookNovel || g.Identified(novel.Type()) != want {
			t.Errorf("%s: %+v, identified: %t", r.Name, result, !want)
		}
	}
}

func TestTheBookOfTheDeadIsReadByTouchFrom360(t *testing.T) {
	for r, want := range map[*rules.Ruleset]notice.ID{rules.NetHack343(): notice.BookCannotSee, rules.NetHack360(): notice.BookDead} {
		g, book := trial.New(t, r), spellbook.Book{Kind: spellbook.BookOfTheDead}
		g.Hero.Is.Add(item.Blind)
		if last, _ := readThrough(g.Scene, &book); last.Outcome != want || book.Known.Details != (want == notice.BookDead) {
			t.Errorf("%s: %s with %+v, want %s", r.Name, last.Outcome, book.Known, want)
		}
	}
}

func nethack323() *rules.Ruleset {
	r := rules.NetHack343()
	r.Name, r.Books.Wear = "nethack-3.2.3", rules.WearOneUse
	return r
}

func TestABookOf323IsUsedUpWhetherOrNotItWorks(t *testing.T) {
	for _, c := range []struct {
		book  *spellbook.Book
		draws []int
		want  notice.ID
		gone  bool
	}{
		{bookOf(spellbook.Light, item.Blessed), nil, notice.BookLearnedFirst, true},
		{bookOf(spellbook.Light, item.Cursed), []int{0}, notice.BookBackfireTeleport, true}, // and no die for crumbling
		{bookOf(spellbook.BookOfTheDead, item.Uncursed), nil, notice.BookDead, false},
	} {
		g := trial.New(t, nethack323(), c.draws...)
		if last, _ := readThrough(g.Scene, c.book); last.Outcome != c.want || c.book.Gone != c.gone {
			t.Errorf("%+v after %s, want %s and gone: %t", c.book, last.Outcome, c.want, c.gone)
		}
	}
}

func TestABookLostDuringTheWarningIsNotStudied(t *testing.T) {
	g, book := trial.New(t, rules.NetHack500(), 0), spellbook.Book{Kind: spellbook.Dig}
	g.Hero.Role = item.Wizard
	g.Reply = func(e item.Event) { book.Gone = book.Gone || e.Note().ID == notice.AskVeryDifficult }
	if result := must(book.Read(g.Scene)); result.Busy || result.Outcome != notice.BookStop || g.Memory.Study.Ticket != 0 {
		t.Errorf("%+v with the bookmark %+v", result, g.Memory.Study)
	}
}

func TestABlessedBookTeachesAnyoneInAGameWhereBeatitudeDecides(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		if g.Rules.Books.Comprehension != variant.BeatitudeDecides {
			g.Rules = games[0]
		}
		g.Hero.Role, g.Hero.Int, g.Hero.Wis = item.Valkyrie, max(g.Hero.Int, 6), 25
		book := bookOf(anySpell(t, g.Rules), item.Blessed)
		last, _ := readThrough(g.Scene, book)
		if want := []item.Spell{{Kind: book.Kind, Turns: g.Rules.Books.StudyMemory}}; !slices.Equal(g.Memory.Spells, want) || !g.Identified(book.Type()) {
			t.Fatalf("after %s the hero has %v, want %v", last.Outcome, g.Memory.Spells, want)
		}
	})
}

func TestAHostThatOnlyWatchesChangesNoReading(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		g.Hero.Is = anyConditions.Draw(t, "conditions")
		book, seed := *anyBook(t, g.Rules), rapid.Uint64().Draw(t, "seed")
		play := func(host item.Host) string {
			s, b := &item.Scene{Rules: g.Rules, Dice: rng.New(seed), Host: host, Hero: g.Hero, Memory: &item.Memory{}, Looks: g.Looks}, book
			last, moves := readThrough(s, &b)
			return fmt.Sprint(last, moves, b, s.Memory, s.Dice.IntN(1<<30))
		}
		if watched, alone := play(g), play(nil); watched != alone {
			t.Fatalf("with a host: %s\nwithout: %s", watched, alone)
		}
	})
}
