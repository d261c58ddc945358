package main

import (
	"bufio"
	"bytes"
	"go/build"
	"io"
	"log"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A table is a game whose player types what the test says.
type table struct {
	*game
	screen bytes.Buffer
}

func sit(t interface{ Fatal(...any) }, lang string, seed uint64) *table {
	words, err := language(lang)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{game: &game{words: words}}
	tb.out = log.New(&tb.screen, "", 0)
	if tb.start(seed); tb.err != nil {
		t.Fatal(tb.err)
	}
	return tb
}

// typeIn plays some lines, and returns what the game has printed.
func (tb *table) typeIn(lines ...string) string {
	tb.screen.Reset()
	tb.in = bufio.NewScanner(strings.NewReader(strings.Join(lines, "\n")))
	tb.play()
	return tb.screen.String()
}

// alone returns a game without monsters, in which the hero also has new items of these types.
func alone(t *testing.T, lang string, types ...item.Type) *table {
	t.Helper()
	tb := sit(t, lang, 1)
	tb.Creatures = map[item.Ref]*creature{0: tb.hero()}
	for _, kind := range types {
		it, err := loot.New(tb.scene, kind)
		if err == nil {
			_, err = tb.pack.PickUp(tb.scene, it)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return tb
}

func wantText(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

// joinMadeUpScene builds a game around the hero, the pack and the monsters that the host check has made up.
func joinMadeUpScene(s *item.Scene, words *message.Catalogue) *game {
	g := &game{words: words, in: bufio.NewScanner(strings.NewReader("e")), out: log.New(io.Discard, "", 0), pack: slices.Clone(s.Pack(nil))}
	g.world = world{
		Creatures: map[item.Ref]*creature{0: {At: s.Hero.At, HP: maxHP / 2}}, Energy: maxEnergy,
		Floor: map[item.Point]loot.Pack{s.Hero.At: slices.Clone(s.Floor(nil, s.Hero.At))},
		Cave:  map[item.Point]spell.Square{}, Known: map[item.Point]bool{},
	}
	for p := range item.Circle(s.Hero.At, 8) {
		g.Cave[p] = spell.Floor
	}
	for _, condition := range s.Hero.Is {
		g.hero().Timers.Add(condition, 10)
	}
	for _, m := range s.Monsters(nil) {
		g.Creatures[m.Ref] = &creature{Noun: m.Noun, At: m.At, HP: m.HP}
	}
	s.Floor = nil
	g.join(s)
	return g
}

func TestTheHostPassesTheStrictCheck(t *testing.T) {
	tb := sit(t, "en", 1)
	err := itemtest.Strict{}.TestHost(tb.scene.Rules, func(s *item.Scene) any { return joinMadeUpScene(s, tb.words) })
	if err != nil {
		t.Error(err)
	}
}

func TestNoWordIsMisspelt(t *testing.T) {
	for _, lang := range []string{"en", "fr"} {
		tb := sit(t, lang, 1)
		if err := tb.words.Check(tb.scene.Rules, "rat", "bat", "toad", "health", "energy"); err != nil {
			t.Error(err)
		}
	}
}

// commands are all that a player may type. Aimed spells are followed by a direction.
var commands = rapid.OneOf(
	rapid.SampledFrom([]string{"e", "ne", "se", "n", "s", "w", "nw", "sw", "wait", "nonsense"}),
	rapid.StringMatching(`(use|use|drop) [1-9]`),
	rapid.StringMatching(`cast (spark|slumber|clarity|leaping|shadow)\n(e|w|n|se|wait)`),
)

// rich gives the hero an item of every kind, so that a short game gets to use them.
func rich(t *rapid.T, seed uint64) *table {
	tb := sit(t, "en", seed)
	for _, class := range []item.Class{item.Book, item.Scroll, item.Lamp} {
		for _, row := range tb.scene.Rules.Rows(class) {
			it, err := loot.New(tb.scene, class.Of(row.Kind))
			tb.check(err)
			tb.pack = slices.Insert(tb.pack, tb.scene.Dice.IntN(len(tb.pack)+1), it)
		}
	}
	return tb
}

func TestAnyGameStaysSoundAndGoesOnFromASaveAsIfUnbroken(t *testing.T) {
	t.Chdir(t.TempDir())
	rapid.Check(t, func(t *rapid.T) {
		tb := rich(t, rapid.Uint64().Draw(t, "seed"))
		printed := tb.typeIn(rapid.SliceOfN(commands, 0, 40).Draw(t, "before")...)
		if tb.over() && tb.err == nil {
			return
		}
		tb.typeIn("save")
		resumed, after := sit(t, "en", 0), rapid.SliceOfN(commands, 0, 40).Draw(t, "after")
		resumed.typeIn("load")
		rest := tb.typeIn(after...)
		if resumed.typeIn(after...) != rest || !reflect.DeepEqual(resumed.scene.Memory.Spells, tb.scene.Memory.Spells) {
			t.Fatalf("the game goes on with\n%s\nand its save with\n%s", rest, &resumed.screen)
		}
		if tb.check(itemtest.Strict{}.CheckScene(tb.scene)); tb.err != nil {
			t.Fatal(tb.err)
		}
		for _, word := range []string{"scroll", "cursed", "blessed"} {
			if strings.Contains(printed+rest, word) {
				t.Fatalf("the game says %q:\n%s%s", word, printed, rest)
			}
		}
		for _, c := range tb.Creatures {
			if c.HP > 0 && (tb.Cave[c.At] != spell.Floor || tb.creatureAt(c.At) != c) {
				t.Fatalf("%+v is in the rock, or shares its square", c)
			}
		}
	})
}

func TestATorchBurnsAwayWhereverItIs(t *testing.T) {
	carried, dropped := alone(t, "en"), alone(t, "en")
	wantText(t, carried.typeIn("use 1", strings.Repeat("wait\n", 100)), "You light your torch.", "Your torch has gone out.")
	dropped.typeIn("use 1", "drop 1")
	at := dropped.hero().At
	for range 100 {
		dropped.endTurn()
	}
	if len(carried.pack) != 1 || len(dropped.Floor[at]) != 0 {
		t.Errorf("the pack is %v, and the pile is %v", carried.pack, dropped.Floor[at])
	}
}

func TestTheRuneOfMendingHealsAndIsThenKnown(t *testing.T) {
	mending := item.Scroll.Of("mending")
	tb := alone(t, "en", mending, mending)
	tb.hero().HP = 5
	wantText(t, tb.typeIn("use 3"), "2 runes labeled", "Your wounds close.", "health 13", "a rune of mending")
}

func TestALeapEndsOnTheChosenSquare(t *testing.T) {
	tb := alone(t, "en")
	tb.scene.Memory.Spells = []item.Spell{{Kind: "leaping", Turns: item.Forever}}
	want := tb.hero().At.Add(item.Point{X: 2})
	tb.Cave[want] = spell.Floor
	if tb.typeIn("cast leaping", "e"); tb.hero().At != want {
		t.Errorf("the hero is at %v, want %v", tb.hero().At, want)
	}
}

func TestTheWayOutWinsAndBitesKill(t *testing.T) {
	winner, loser := alone(t, "en"), alone(t, "en")
	for p := winner.hero().At; p.X < width; p.X++ {
		winner.Cave[p] = spell.Floor
	}
	wantText(t, winner.typeIn(strings.Repeat("e\n", width)), "daylight")
	loser.Creatures[1] = &creature{Noun: "rat", At: loser.hero().At.Add(item.Point{X: 1}), HP: 1}
	wantText(t, loser.typeIn(strings.Repeat("wait\n", maxHP)), "The rat bites you.", "You die.", "Your bones")
}

func TestFrenchHasTheRightGenders(t *testing.T) {
	tb := alone(t, "fr", item.Scroll.Of("mending"), item.Book.Of("slumber"), item.Lamp.Of("lantern"))
	tb.Creatures[1] = &creature{Noun: "bat", At: tb.hero().At.Add(item.Point{X: 1}), HP: 1}
	wantText(t, tb.typeIn("use 1", "e", "use 4", "use 3"),
		"une torche (allumée)", "une lanterne", "une rune marquée", "un grimoire de foudre", "Vous allumez la torche.",
		"La chauve-souris vous mord.", "Vous frappez la chauve-souris.", "étudier le grimoire", "Vous lisez la rune")
}

func TestUntidyInputPlaysLikeTidyInput(t *testing.T) {
	if tidy, untidy := sit(t, "en", 1).typeIn("use 1", "e"), sit(t, "en", 1).typeIn(" USE  1\r", "", "E \r"); tidy != untidy {
		t.Errorf("got\n%s\nwant\n%s", untidy, tidy)
	}
}

func TestABadSaveIsReportedAndChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	tb := alone(t, "en")
	wantText(t, tb.typeIn("load"), "starter.sav")
	if err := os.WriteFile("starter.sav", []byte("not a save"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantText(t, tb.typeIn("load", "use 1"), "EOF", "You light your torch.")
}

func TestTheGameIsSmallAndNeedsOnlyTheLibrary(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	lines := 0
	for _, file := range pkg.GoFiles {
		code, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines += bytes.Count(code, []byte("\n"))
	}
	foreign := slices.DeleteFunc(pkg.Imports, func(path string) bool {
		return !strings.Contains(path, ".") || strings.Contains(path, "/inkwick/") && !strings.Contains(path, "/internal/")
	})
	if lines > 450 || len(foreign) > 0 {
		t.Errorf("it has %d lines, and imports %v", lines, foreign)
	}
}
