package spellbook_test

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// midStudy returns a game in which the hero has begun a book and taken one step of its study.
func midStudy(r *rules.Ruleset) (*trial.Game, *spellbook.Book) {
	g, book := trial.Watch(item.NewScene(rng.New(1))), bookOf(spellbook.Dig, item.Blessed)
	g.Rules, g.Hero.Int, g.Hero.Wis, g.Hero.Level = r, 25, 25, 30
	g.Carried = []item.Item{book}
	must(book.Read(g.Scene))
	if !must(book.Study(g.Scene)).Busy {
		panic("the study has not begun in " + r.Name)
	}
	g.Events = nil
	return g, book
}

func inEveryGame(t *testing.T, test func(*testing.T, *trial.Game, *spellbook.Book)) {
	for _, r := range games {
		t.Run(r.Name, func(t *testing.T) {
			g, book := midStudy(r)
			test(t, g, book)
		})
	}
}

func learnsAnotherBook(t *testing.T, g *trial.Game) {
	t.Helper()
	if last, _ := readThrough(g.Scene, bookOf(spellbook.Knock, item.Blessed)); g.Memory.Spell(spellbook.Knock) == nil {
		t.Errorf("the next book ends with %s", last.Outcome)
	}
}

func TestAStudyResumesWhereItWasDropped(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g *trial.Game, book *spellbook.Book) {
		undisturbed, twin := midStudy(g.Rules)
		want := 1
		for must(twin.Study(undisturbed.Scene)).Busy {
			want++
		}
		if g.Rules.Books.Study == variant.StudyOnce {
			want++ // to open the book again
		}

		g.Carried = nil
		check(t, spellbook.Interrupt(g.Scene))
		check(t, spellbook.Age(g.Scene, 100_000))
		g.Expect(t, notice.BookStop)
		if last, moves := readThrough(g.Scene, book); last.Outcome != notice.BookLearnedFirst || moves != want || !g.Sent(notice.BookResume) {
			t.Errorf("%s after %d more moves, want %d", last.Outcome, moves, want)
		}
	})
}

func TestATwinDoesNotTakeOverAStudy(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g *trial.Game, book *spellbook.Book) {
		twin, bookmark := bookOf(book.Kind, book.Beatitude), g.Memory.Study
		if got := must(twin.Study(g.Scene)); got != (item.Result{Outcome: notice.BookStop}) || g.Memory.Study != bookmark {
			t.Errorf("a step in the twin gives %+v and leaves the bookmark %+v", got, g.Memory.Study)
		}
		if got := must(twin.Read(g.Scene)); got.Outcome != notice.BookBegin || !twin.Bookmarked(g.Memory) || book.Bookmarked(g.Memory) {
			t.Errorf("opening the twin gives %+v, with the bookmark %+v", got, g.Memory.Study)
		}
	})
}

func TestABookmarkBurnsWithItsBook(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g *trial.Game, book *spellbook.Book) {
		for range 100 {
			check(t, fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 10}))
		}
		if _, err := book.Study(g.Scene); !errors.Is(err, item.ErrGone) || g.Memory.Study != (item.Study{}) {
			t.Errorf("error %v, with the bookmark %+v", err, g.Memory.Study)
		}
		learnsAnotherBook(t, g)
	})
}

func TestAStudyEndsWhenItsBookGoesBlank(t *testing.T) {
	for name, blank := range map[string]action{
		"water":        func(b *spellbook.Book, s *item.Scene) error { return b.Wet(s, item.Dipped) },
		"cancellation": (*spellbook.Book).Cancel,
	} {
		t.Run(name, func(t *testing.T) {
			inEveryGame(t, func(t *testing.T, g *trial.Game, book *spellbook.Book) {
				check(t, blank(book, g.Scene))
				got := must(book.Study(g.Scene))
				if got != (item.Result{Outcome: notice.BookStop}) || g.Memory.Study != (item.Study{}) || len(g.Memory.Spells) > 0 {
					t.Errorf("%+v, with the memory %+v", got, g.Memory)
				}
				learnsAnotherBook(t, g)
			})
		})
	}
}

func TestABookCursedInMidStudyTeachesAndThenBackfires(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g *trial.Game, book *spellbook.Book) {
		check(t, book.Curse(g.Scene))
		last, _ := readThrough(g.Scene, book)
		backfired := slices.ContainsFunc(g.IDs(), func(id notice.ID) bool { return id.Family() == notice.BookBackfireBlind.Family() })

		want, wantBackfire := notice.BookLearnedFirst, g.Rules.Books.Failure != rules.FailureBaffles
		if g.Rules.Books.Study == variant.StudyByReading {
			want, wantBackfire = notice.BookNonsense, false
		}
		if last.Outcome != want || backfired != wantBackfire || g.Memory.Study != (item.Study{}) {
			t.Errorf("%v, with the bookmark %+v; want %s and backfire: %t", g.IDs(), g.Memory.Study, want, wantBackfire)
		}
		learnsAnotherBook(t, g)
	})
}

func TestWhetherACurseInterruptsDependsOnTheVersion(t *testing.T) {
	for r, want := range map[*rules.Ruleset][]notice.ID{
		rules.NetHack500(): {ids.BookSlams, notice.BookStop},
		rules.NetHack367(): {notice.BookStop},
		rules.NetHack360(): nil,
		rules.NetHack343(): nil,
	} {
		g, book := midStudy(r)
		g.Hero.Is, book.Known.Beatitude = item.Conditions{item.Studying}, true
		check(t, book.Curse(g.Scene))
		g.Expect(t, want...)
	}
}

func TestThereIsNothingToInterruptWithoutABookmark(t *testing.T) {
	g := trial.New(t, games[0])
	check(t, spellbook.Interrupt(g.Scene))
	g.Expect(t)
}

func TestANewBookGivesFourReadings(t *testing.T) {
	g, book := trial.New(t, rules.NetHack500(), 2), bookOf(spellbook.Light, item.Blessed)
	for i, want := range []notice.ID{
		notice.BookLearnedFirst, notice.BookRefreshed, notice.BookRefreshed, notice.BookRefreshed, notice.BookFadedKnown, notice.BookBlank,
	} {
		if last, _ := readThrough(g.Scene, book); last.Outcome != want {
			t.Errorf("reading %d ends with %s, want %s", i+1, last.Outcome, want)
		}
	}
}

func TestMovesToStudyEachBook(t *testing.T) {
	table := map[int]string{
		2:  "Book of the Dead",
		3:  "light, detect monsters, knock",
		4:  "magic missile, sleep, healing, force bolt, confuse monster, cure blindness, drain life, slow monster, stone to flesh",
		5:  "wizard lock, create monster, detect food, protection, jumping",
		6:  "chain lightning",
		8:  "cause fear, clairvoyance, cure sickness",
		10: "haste self, detect unseen",
		12: "extra healing, remove curse",
		14: "fireball, levitation, identify",
		17: "charm monster, restore ability, invisibility, detect treasure",
		23: "cone of cold", 32: "dig", 37: "magic mapping", 38: "teleport away", 44: "create familiar",
		50: "turn undead, polymorph",
		66: "cancellation", 82: "finger of death",
	}
	before500 := map[item.Kind]int{spellbook.Sleep: 3, spellbook.CharmMonster: 8}
	for _, r := range nethacks {
		for moves, kinds := range table {
			for name := range strings.SplitSeq(kinds, ", ") {
				kind, want := item.Kind(name), moves
				if r != nethacks[0] {
					want = cmp.Or(before500[kind], moves)
				}
				if kind == spellbook.ChainLightning && r != nethacks[0] {
					continue
				}
				if _, got := readThrough(sceneOf(r, rng.New(1), item.Hero{Wis: 25}), bookOf(kind, item.Blessed)); got != want {
					t.Errorf("%s: %s takes %d moves, want %d", r.Name, kind, got, want)
				}
			}
		}
	}
}

func TestAStudyEndsHoweverTheHeroFares(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		book := anyBook(t, g.Rules)
		limit := 2*g.Rules.Books.ReadingTime(g.Rules.Books.Find(book.Kind)) + 2
		changeAt, later := rapid.IntRange(1, 6).Draw(t, "move"), anyConditions.Draw(t, "conditions")
		for moves, result := 1, must(book.Read(g.Scene)); result.Busy; moves++ {
			if moves == changeAt {
				g.Hero.Is = later
			}
			if result = must(book.Study(g.Scene)); moves >= limit {
				t.Fatalf("still busy after %d moves", moves)
			}
		}
	})
}

func TestAHeroCannotGoOnInAnotherHerosBook(t *testing.T) {
	for name, own := range map[string]item.Kind{"an easier book": spellbook.Knock, "a blessed copy": spellbook.FingerOfDeath} {
		sage, dunce := sceneOf(games[0], rng.New(1), item.Hero{Int: 25, Wis: 25, Level: 30}), sceneOf(games[0], rng.New(1), item.Hero{Int: 3, Wis: 25})
		hard, easy := bookOf(spellbook.FingerOfDeath, item.Uncursed), bookOf(own, item.Blessed)
		if !must(hard.Read(sage)).Busy || !must(easy.Read(dunce)).Busy {
			t.Fatalf("%s: the studies have not begun", name)
		}
		if hard.Bookmarked(dunce.Memory) || easy.Bookmarked(sage.Memory) || must(hard.Study(dunce)).Outcome != notice.BookStop {
			t.Errorf("%s: both books have the ticket %d", name, hard.Ticket)
		}
		if readThrough(dunce, hard); len(dunce.Memory.Spells) > 0 {
			t.Errorf("%s: the dunce has learned %v", name, dunce.Memory.Spells)
		}
	}
}

func TestAStoredStudyWithACountedTicketGoesOn(t *testing.T) {
	s, book := sceneOf(games[0], rng.New(1), item.Hero{Int: 3, Wis: 25}), &spellbook.Book{Kind: spellbook.Dig, Ticket: 1}
	s.Memory.LastTicket, s.Memory.Study = 1, item.Study{Ticket: 1, Steps: 30, Left: 3}
	if _, moves := readThrough(s, book); moves != 5 || s.Memory.Spell(spellbook.Dig) == nil {
		t.Errorf("after %d moves the hero has %v", moves, s.Memory.Spells)
	}
}
