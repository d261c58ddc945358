package main

import (
	"bufio"
	"bytes"
	"go/build"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A table is a game whose player types what the test says.
type table struct {
	*game
	t      failer
	screen bytes.Buffer
}

// A failer is a test of package testing or of package rapid.
type failer interface {
	Helper()
	Fatal(args ...any)
}

func sit(t failer, lang string, seed uint64) *table {
	t.Helper()
	tb := &table{t: t}
	g, err := newGame(lang, strings.NewReader(""), &tb.screen)
	tb.check(err)
	tb.game = g
	tb.check(g.start(seed))
	return tb
}

func (tb *table) check(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

// typeIn plays some lines, and returns what the game has printed.
func (tb *table) typeIn(lines ...string) string {
	tb.t.Helper()
	tb.screen.Reset()
	tb.in = bufio.NewScanner(strings.NewReader(strings.Join(lines, "\n")))
	tb.check(tb.play())
	return tb.screen.String()
}

// hall returns a game in one empty room. The hero knows every spell, and has a torch, a book, and new items
// of these types, from number 3 on.
func hall(t *testing.T, lang string, types ...item.Type) *table {
	t.Helper()
	tb := sit(t, lang, 1)
	tb.Creatures = map[item.Ref]*creature{heroRef: tb.hero()}
	tb.Ground = loot.Floor{}
	for x := 1; x < width-1; x++ {
		for y := 1; y < height-1; y++ {
			tb.Cave[item.Point{X: x, Y: y}] = spell.Floor
		}
	}
	tb.scene.Memory.Spells = nil
	for _, row := range tb.rules.Rows(item.Book) {
		tb.scene.Memory.Spells = append(tb.scene.Memory.Spells, item.Spell{Kind: row.Kind, Turns: item.Forever})
	}
	for _, kind := range types {
		it, err := loot.New(tb.scene, kind)
		tb.check(err)
		_, err = tb.pack.PickUp(tb.scene, it)
		tb.check(err)
	}
	return tb
}

// near returns a square by its offset from the hero.
func (tb *table) near(x, y int) item.Point { return tb.hero().At.Add(item.Point{X: x, Y: y}) }

func (tb *table) add(c creature) *creature {
	tb.Creatures[item.Ref(len(tb.Creatures))] = &c
	return &c
}

// sleeper adds a rat that stays where it is.
func (tb *table) sleeper(x, y int) *creature {
	return tb.add(creature{Noun: "rat", At: tb.near(x, y), HP: 50, Timers: item.Timers{item.Asleep: item.Forever}})
}

func wantText(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func TestATorchBurnsAwayWhereverItIs(t *testing.T) {
	carried, dropped := hall(t, "en"), hall(t, "en")
	wait := strings.Repeat("wait\n", 100)
	wantText(t, carried.typeIn("use 1", wait), "You light your torch.", "Your torch has gone out.")
	dropped.typeIn("use 1", "drop 1", wait)
	if len(carried.pack) != 1 || len(dropped.Ground.Items()) != 0 {
		t.Errorf("the pack is %v, and the floor has %v", carried.pack, dropped.Ground.Items())
	}
}

func TestAWallStopsTheLight(t *testing.T) {
	tb := hall(t, "en")
	delete(tb.Cave, tb.near(1, 0))
	tb.sleeper(2, 0)
	wantText(t, tb.typeIn("use 1"), "#@#\n")
	tb.Cave[tb.near(1, 0)] = spell.Floor
	wantText(t, tb.typeIn(), "#@.r\n")
}

func TestWalkingPicksUpWhatWasDropped(t *testing.T) {
	tb := hall(t, "en")
	wantText(t, tb.typeIn("drop 1", "east", "west"), "use 1: a spellbook of spark\nuse 2: a torch")
}

func TestAPotionHealsAndIsThenKnown(t *testing.T) {
	healing := item.Potion.Of("healing")
	tb := hall(t, "en", healing, healing)
	tb.hero().HP = 5
	wantText(t, tb.typeIn("use 3"), " potions\n", "You drink a ", "health 15", "a potion of healing")
}

func TestTheRuneOfBlinkingMovesTheHeroAShortWay(t *testing.T) {
	tb := hall(t, "en", item.Scroll.Of("blinking"))
	from := tb.hero().At
	wantText(t, tb.typeIn("use 3"), "You blink away.")
	if to := tb.hero().At; to == from || to.Moves(from) > 6 || !tb.open(to) {
		t.Errorf("the hero goes from %v to %v", from, to)
	}
}

func TestAFireballBurstsAroundTheFirstCreatureInItsWay(t *testing.T) {
	tb := hall(t, "en")
	first, beside, beyond := tb.sleeper(3, 0), tb.sleeper(4, 1), tb.sleeper(5, 0)
	tb.typeIn("cast fireball", "e")
	if first.HP == 50 || beside.HP == 50 || beyond.HP != 50 {
		t.Errorf("the rats have %d, %d and %d hit points", first.HP, beside.HP, beyond.HP)
	}
}

func TestALeapGoesAsFarAsItCan(t *testing.T) {
	tb := hall(t, "en")
	want := tb.near(3, 0)
	tb.typeIn("cast leaping", "e")
	if tb.hero().At != want {
		t.Errorf("the hero is at %v, want %v", tb.hero().At, want)
	}
}

func TestAnImpsFireballBurnsAHeroWhoIsNotFrosted(t *testing.T) {
	for potion, burns := range map[item.Kind]bool{"healing": true, "frost": false} {
		tb := hall(t, "en", item.Potion.Of(potion))
		tb.typeIn("use 1", "use 3")
		imp := tb.add(creature{Noun: "imp", HP: monsterHP, Spell: "fireball"})
		printed := ""
		for range 5 {
			imp.At = tb.near(2, 0)
			printed += tb.typeIn("wait")
		}
		wantText(t, printed, "The imp casts fireball.")
		if hp := tb.hero().HP; (hp < maxHP) != burns {
			t.Errorf("after a potion of %s the hero has %d hit points", potion, hp)
		}
	}
}

func TestAWoundInterruptsAStudy(t *testing.T) {
	for _, bitten := range []bool{false, true} {
		tb := hall(t, "en", item.Book.Of("slumber"))
		tb.scene.Memory.Spells = nil
		if bitten {
			tb.add(creature{Noun: "rat", At: tb.near(1, 0), HP: monsterHP})
		}
		if printed := tb.typeIn("use 3"); strings.Contains(printed, "cast slumber") == bitten {
			t.Errorf("bitten: %t\n%s", bitten, printed)
		}
	}
}

func TestTheWayOutWinsAndBitesKill(t *testing.T) {
	winner, loser := hall(t, "en"), hall(t, "en")
	winner.Cave[item.Point{X: width - 1, Y: winner.hero().At.Y}] = spell.Floor
	wantText(t, winner.typeIn(strings.Repeat("e\n", width)), "daylight")
	loser.add(creature{Noun: "rat", At: loser.near(1, 0), HP: 1})
	wantText(t, loser.typeIn(strings.Repeat("wait\n", maxHP)), "The rat bites you.", "You die.", "Your bones")
}

func TestTheGameNeedsOnlyThePublicLibrary(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	foreign := slices.DeleteFunc(pkg.Imports, func(path string) bool {
		return !strings.Contains(path, ".") || strings.Contains(path, "/inkwick/") && !strings.Contains(path, "/internal/")
	})
	if len(foreign) > 0 {
		t.Errorf("it imports %v", foreign)
	}
}
