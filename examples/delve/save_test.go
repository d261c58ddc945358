package main

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/spellbook"
)

func (p player) saved() (path string) {
	p.t.Helper()
	path = filepath.Join(p.t.TempDir(), "game")
	if err := p.save(path); err != nil {
		p.t.Fatal(err)
	}
	return path
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAResumedGameGoesOnAsIfNeverSaved(t *testing.T) {
	playOn := func(p player, seed uint64) {
		b := bot{p, rand.New(rand.NewPCG(seed, 0))}
		for moves := 0; p.Fate == playing && (moves < 60 || p.dialog != nil || p.busy()); moves++ {
			b.move()
		}
	}
	for seed, ruleset := range []string{"nethack-5.0.0", "nethack-3.4.3", "slashem", "dnethack"} {
		original := newPlayer(t, "en", ruleset, uint64(seed))
		playOn(original, 1)
		g, err := load(original.language, original.saved())
		if err != nil {
			t.Fatal(err)
		}
		resumed := playerOf(t, g)
		playOn(original, 2)
		playOn(resumed, 2)
		if !bytes.Equal(contents(t, original.saved()), contents(t, resumed.saved())) {
			t.Errorf("%s: the games differ:\n%s\n%s", ruleset, original.screen(), resumed.screen())
		}
	}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	p := newPlayer(t, "en", "nethack-5.0.0", 1)
	path := p.saved()
	whole := string(contents(t, path))
	for _, damaged := range []string{
		"", "{}", whole[:len(whole)/2],
		strings.Replace(whole, `"Species":"shopkeeper"`, `"Species":"grocer"`, 1),
		strings.Replace(whole, `"noun":"robe"`, `"noun":"toga"`, 1),
		strings.Replace(whole, `"fuel":400`, `"fuel":-1`, 1),
	} {
		if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := load(p.language, path); !errors.Is(err, errDamaged) {
			t.Errorf("loading %.20q gives %v", damaged, err)
		}
	}
}

func TestBadArgumentsSayWhatIsRight(t *testing.T) {
	path := newPlayer(t, "en", "nethack-5.0.0", 1).saved()
	for args, want := range map[string]string{
		"-rules rogue": "nethack-3.4.3", "-rules none": "Book of the Dead", "-rules NONE": "Book of the Dead",
		"-lang fr": "zh-CN", "-seed 1": "resume it", "-seed x": "invalid", "down": "unexpected",
		"-save no/such/folder": "nowhere to save",
	} {
		_, _, err := prepare(slices.Concat([]string{"-save", path}, strings.Fields(args)), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want a word of %q", args, err, want)
		}
	}
}

func TestLeavingWhileAimingSavesTheGameFromBeforeTheScroll(t *testing.T) {
	p := hall(t)
	p.Hero.HP = 1
	before := contents(t, p.saved())
	p.keys("r" + p.key(p.holding(isFire)))
	p.shows("Where do you want to center the explosion?")
	p.Update(gruid.MsgQuit{})
	p.expect(p.Fate == playing && bytes.Equal(contents(t, p.saved()), before), "the scroll is unread")
}

func TestLeavingInAStudyKeepsItsProgress(t *testing.T) {
	p := hall(t)
	p.keys("r" + p.give(blessedBook(spellbook.Fireball)))
	p.Update(msgTick{})
	study := p.scene.Memory.Study
	g, err := load(p.language, p.saved())
	p.expect(err == nil && g.Turn == 2 && g.scene.Memory.Study == study, "the save is of the second turn")
}

func TestASaveReplacesTheLastWholeOrNotAtAll(t *testing.T) {
	p := hall(t)
	path := p.saved()
	folder, before := filepath.Dir(path), contents(t, path)
	twin := filepath.Join(t.TempDir(), "twin")
	if err := os.Link(path, twin); err != nil {
		t.Fatal(err)
	}
	p.keys(".")
	p.expect(p.save(path) == nil && !bytes.Equal(contents(t, path), before), "the game is saved again")
	p.expect(bytes.Equal(contents(t, twin), before), "the old file was never written to")

	blocked := filepath.Join(folder, "folder")
	if err := os.Mkdir(blocked, 0o700); err != nil {
		t.Fatal(err)
	}
	p.expect(p.save(blocked) != nil, "a save cannot take a folder's place")
	files, err := os.ReadDir(folder)
	p.expect(err == nil && len(files) == 2, "no temporary file is left")
}

// The first release wrote this file. Never renew it.
func TestASaveOfTheFirstReleaseOpens(t *testing.T) {
	lang, _ := languageOf("en")
	g, err := load(lang, "testdata/first-release.save")
	if err != nil {
		t.Fatal(err)
	}
	p := playerOf(t, g)
	p.shows("HP 19/20  Energy 12/12  Armor 2  Level 1  $300  Depth 1/5  Turn 21")
	p.expect(len(p.Hero.Pack) == 12 && p.lamp().Lit, "the pack is whole")
	p.expect(len(p.Floor.Items()) == 19, "the floor is whole")
	p.expect(item.GearOf(p.Hero.Pack[1]).Is(item.Robe), "the robe helps casting")
	p.keys("cah..")
	p.expect(p.Hero.Practice[item.Attack] == 1, "a spell from the old save works")
	p.expect(p.Hero.is(item.Illiterate) && !p.keeper().hostile(), "conditions with no limit last")

	b := bot{p, rand.New(rand.NewPCG(1, 0))}
	for moves := 0; p.Fate == playing; moves++ {
		p.expect(moves < 10000, "the game can be played to its end")
		b.move()
	}
}

// A release that kept piles on the squares wrote this file, with a lit lamp in the middle of one. Never renew it.
func TestASaveWithPilesOnItsSquaresOpens(t *testing.T) {
	lang, _ := languageOf("en")
	path := "testdata/piles-on-squares.save"
	for range 2 { // as it was written, and saved again
		g, err := load(lang, path)
		if err != nil {
			t.Fatal(err)
		}
		p := playerOf(t, g)
		path = p.saved()
		p.shows("HP 60/60  Energy 12/12  Armor 2  Level 1  $300  Depth 4/5  Turn 8")
		p.shows("a fire ant")
		p.expect(len(p.Floor.Items()) == 13 && len(p.Hero.Pack) == 11 && p.scene.Memory.Study.Left == 11, "nothing is lost")

		pile := p.pile(gruid.Point{X: 32, Y: 5})
		var lines []string
		for _, it := range pile {
			lines = append(lines, p.line(it))
		}
		want := []string{"a potion of oil", "an uncursed lamp (lit)", "2 uncursed scrolls of blank paper"}
		p.expect(slices.Equal(lines, want), "the pile is in its order")
		p.expect(p.light.Lit(item.Point(p.Hero.At)), "the lamp lights the hero")
		p.keys(".")
		p.expect(pile[1].(*lamp.Lamp).Fuel == 391, "it burns on")
	}
}
