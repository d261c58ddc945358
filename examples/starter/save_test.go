package main

import (
	"bytes"
	"encoding/gob"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/loot"
)

// commands are all that a player may type. Aimed spells are followed by a direction.
var commands = rapid.OneOf(
	rapid.SampledFrom([]string{"e", "ne", "se", "n", "s", "w", "nw", "sw", "wait", "nonsense"}),
	rapid.StringMatching(`(use|use|drop) [1-9]`),
	rapid.StringMatching(`cast (spark|slumber|clarity|fireball|leaping|shadow)\n(e|w|n|se|wait)`),
)

// rich gives the hero an item of every kind, so that a short game gets to use them.
func rich(t *rapid.T, seed uint64) *table {
	tb := sit(t, "en", seed)
	for _, class := range []item.Class{item.Book, item.Scroll, item.Lamp, item.Potion} {
		for _, row := range tb.rules.Rows(class) {
			it, err := loot.New(tb.scene, class.Of(row.Kind))
			tb.check(err)
			tb.pack = slices.Insert(tb.pack, tb.scene.Dice.IntN(len(tb.pack)+1), it)
		}
	}
	return tb
}

func TestAnyGameStaysSoundAndGoesOnFromASaveAsIfUnbroken(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	t.Chdir(t.TempDir())
	rapid.Check(t, func(t *rapid.T) {
		tb := rich(t, rapid.Uint64().Draw(t, "seed"))
		printed := tb.typeIn(rapid.SliceOfN(commands, 0, 40).Draw(t, "before")...)
		if tb.over() {
			return
		}
		tb.check(tb.save())
		resumed := sit(t, "en", 0)
		resumed.check(resumed.load())
		after := rapid.SliceOfN(commands, 0, 40).Draw(t, "after")
		rest := tb.typeIn(after...)
		if resumed.typeIn(after...) != rest || !reflect.DeepEqual(resumed.scene.Memory.Spells, tb.scene.Memory.Spells) {
			t.Fatalf("the game goes on with\n%s\nand its save with\n%s", rest, &resumed.screen)
		}
		tb.check(itemtest.Strict{}.CheckScene(tb.scene))
		for _, word := range []string{"scroll", "cursed", "blessed"} {
			if strings.Contains(printed+rest, word) {
				t.Fatalf("the game says %q:\n%s%s", word, printed, rest)
			}
		}
		for ref, c := range tb.Creatures {
			if there, _ := tb.creatureAt(c.At); c.HP > 0 && (!tb.open(c.At) || there != ref) {
				t.Fatalf("%+v is in the rock, or shares its square", c)
			}
		}
	})
}

func (tb *table) readFile(path string) []byte {
	tb.t.Helper()
	data, err := os.ReadFile(path)
	tb.check(err)
	return data
}

// The game's first version wrote testdata/first.sav, with the seed 3. Never renew it.
func TestASaveOfTheFirstVersionGoesOnUnderThePresentRules(t *testing.T) {
	tb := sit(t, "en", 1)
	first := tb.readFile("testdata/first.sav")
	t.Chdir(t.TempDir())
	tb.check(os.WriteFile(savePath, first, 0o600))
	for range 2 { // the second time from the present version's save
		wantText(t, tb.typeIn("load", "save"),
			"#+@b", "health 11 energy 12\nuse 1: a torch (lit)\nuse 2: a rune labeled KENAZ\ncast spark")
		if n := len(tb.Ground.Items()); n != 16 {
			t.Errorf("%d items lie in the cave, want 16", n)
		}
	}
	wantText(t, tb.typeIn("cast spark", "e"), "The bat takes ")
	_, err := loot.New(tb.scene, item.Potion.Of("healing"))
	tb.check(err)
}

func TestSavingNeverWritesToTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	tb := hall(t, "en")
	tb.typeIn("save")
	old := tb.readFile(savePath)
	tb.check(os.Link(savePath, "same-file"))
	tb.typeIn("drop 1", "save")
	if !bytes.Equal(tb.readFile("same-file"), old) {
		t.Error("the old file has been written over")
	}
	tb.typeIn("drop 1", "load")
	if len(tb.pack) != 1 {
		t.Errorf("the second save has %v", tb.pack)
	}
}

func TestAFailedSaveIsReportedAndKeepsTheOldOne(t *testing.T) {
	t.Chdir(t.TempDir())
	tb := hall(t, "en")
	tb.typeIn("save")
	tb.check(os.Mkdir(savePath+".new", 0o700))
	wantText(t, tb.typeIn("drop 1", "save", "load"), savePath+".new")
	if len(tb.pack) != 2 {
		t.Errorf("the old save has %v", tb.pack)
	}
}

func TestABadSaveIsReportedAndChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	tb := hall(t, "en")
	wantText(t, tb.typeIn("load"), savePath)
	encode := func(saved saveFile) string {
		var data strings.Builder
		tb.check(gob.NewEncoder(&data).Encode(saved))
		return data.String()
	}
	for contents, want := range map[string]string{
		"not a save":       "EOF",
		encode(saveFile{}): "no hero",
		encode(saveFile{World: sit(t, "en", 2).world}): "not a save",
	} {
		tb.check(os.WriteFile(savePath, []byte(contents), 0o600))
		before := tb.typeIn()
		wantText(t, tb.typeIn("load"), want)
		if after := tb.typeIn(); after != before {
			t.Errorf("the game was\n%s\nand is\n%s", before, after)
		}
	}
}
