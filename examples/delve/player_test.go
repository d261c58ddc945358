package main

import (
	"slices"
	"strings"
	"testing"

	"codeberg.org/anaseto/gruid"
	"github.com/rivo/uniseg"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
)

// A player drives a game through its update loop, with no terminal and no clock.
type player struct {
	*ui
	t *testing.T
}

func newPlayer(t *testing.T, tag, ruleset string, seed uint64) player {
	t.Helper()
	lang, err := languageOf(tag)
	if err != nil {
		t.Fatal(err)
	}
	r, err := rulesetNamed(ruleset)
	if err != nil {
		t.Fatal(err)
	}
	return playerOf(t, newGame(lang, r, seed))
}

func playerOf(t *testing.T, g *game) player {
	t.Cleanup(func() {
		g.stop()
		for _, fault := range g.faults {
			t.Error(fault)
		}
	})
	return player{newUI(g), t}
}

// inHall returns a player who is alone in the middle of a lit level without inner walls.
func inHall(t *testing.T, tag, ruleset string) player {
	t.Helper()
	p := newPlayer(t, tag, ruleset, 1)
	p.Level, p.Floor = &level{Depth: 1}, loot.Floor{}
	for at := range bounds.Shift(1, 1, -1, -1).Points() {
		*p.Level.at(at) = square{Tile: floor, Lit: true}
	}
	p.Hero.At = gruid.Point{X: 20, Y: 9}
	p.Hero.HP, p.Hero.MaxHP = 200, 200
	p.look()
	return p
}

func hall(t *testing.T) player { return inHall(t, "en", "nethack-5.0.0") }

// keys types text, in which \n is Enter and \x1b is Escape.
func (p player) keys(text string) {
	for _, r := range text {
		key := gruid.Key(r)
		switch r {
		case '\n':
			key = gruid.KeyEnter
		case '\x1b':
			key = gruid.KeyEscape
		}
		p.Update(gruid.MsgKeyDown{Key: key})
	}
}

// agree gives the dialog its first or plainest answer.
func (p player) agree() {
	switch d := p.dialog; {
	case d.confirm != nil:
		p.keys("y")
	case d.choose != nil:
		p.keys(string(d.rows[0].key))
	default:
		p.keys("\n")
	}
}

// wait lets the hero finish what keeps it busy.
func (p player) wait() {
	for p.busy() {
		p.Update(msgTick{})
	}
}

// give puts an item into the pack, and returns its key.
func (p player) give(it item.Item) string {
	p.Hero.Pack = append(p.Hero.Pack, it)
	return p.key(it)
}

func (p player) key(it item.Item) string { return string(letter(slices.Index(p.Hero.Pack, it))) }

// holding returns the first item of the pack that fits, or nil.
func (p player) holding(fits func(item.Item) bool) item.Item { return first(p.Hero.Pack, fits) }

// meet puts a monster so many squares east of the hero.
func (p player) meet(name string, east int) *creature {
	m := p.spawn(name, p.Hero.At.Shift(east, 0))
	p.look()
	return m
}

func (p player) screen() string {
	var text strings.Builder
	grid := p.Draw()
	for y := range screenHeight {
		for x := 0; x < screenWidth; {
			r := string(grid.At(gruid.Point{X: x, Y: y}).Rune)
			text.WriteString(r)
			x += max(uniseg.StringWidth(r), 1)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (p player) shows(text string) {
	p.t.Helper()
	p.expect(strings.Contains(p.screen(), text), "the screen shows "+text)
}

func (p player) expect(holds bool, what string) {
	p.t.Helper()
	if !holds {
		p.t.Fatalf("want: %s\n%s", what, p.screen())
	}
}
