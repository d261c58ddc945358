package main

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/spellbook"
)

// A bot plays by the keyboard. It heads for the Book, and tries things on its way.
type bot struct {
	player
	whim *rand.Rand
}

func (b bot) move() {
	switch {
	case b.dialog != nil:
		b.answer()
	case b.busy != nil:
		b.wait()
	case len(b.foes()) > 0 && b.fight():
	case b.whim.IntN(4) == 0:
		b.fiddle()
	default:
		b.advance()
	}
}

func (b bot) oneOf(options ...string) string { return options[b.whim.IntN(len(options))] }

func (b bot) answer() {
	switch d := b.dialog; {
	case b.whim.IntN(10) == 0:
		b.keys("\x1b")
	case d.confirm != nil:
		b.keys(b.oneOf("y", "n"))
	case d.aim != nil:
		b.keys(b.oneOf("", "hh", "ll", "kkkkkkkkkkkkkkkkkkkk") + "\n")
	case d.enter != nil:
		b.keys(b.oneOf("", "jackal", " WOLF ", "o", "豺狼", "lich", "fire", "light", "genocide", "%d {n}") + "\n")
	default:
		b.keys(string(max(d.rows[b.whim.IntN(len(d.rows))].key, ' ')))
	}
}

func (b bot) fight() bool {
	foe := b.nearestFoe()
	if spells := b.scene.Memory.Spells; b.Hero.Energy >= 5 && len(spells) > 0 && spells[0].Kind == spellbook.ForceBolt && spells[0].Turns > 0 {
		b.keys("ca")
		if b.dialog != nil {
			b.keys("\n")
		}
		return true
	}
	for _, key := range "hjklyubn" {
		if b.Hero.At.Add(directions[gruid.Key(key)]) == foe {
			b.keys(string(key))
			return true
		}
	}
	return false
}

func (b bot) fiddle() {
	b.keys(b.oneOf("r", "r", "r", "r", "r", "i", "i", "w", "R", "f", "c", "p", "d", "h", "j", "k", "l", "m"))
	b.Draw()
}

func (b bot) knowsTheWay() bool {
	for _, sq := range b.Level.all {
		if sq.Known && (sq.Tile == stairs || slices.ContainsFunc(sq.Pile, isPrize)) {
			return true
		}
	}
	return false
}

func (b bot) advance() {
	before := b.Turn
	light, _ := b.holding(ofClass(item.Lamp)).(*lamp.Lamp)
	underfoot := b.Level.at(b.Hero.At)
	switch book := b.holding(isPrize); {
	case book != nil:
		b.keys("r" + b.key(book))
	case slices.ContainsFunc(underfoot.Pile, isPrize):
		b.keys("g")
	case len(underfoot.Pile) > 0 && len(b.Hero.Pack) < 30 && !underfoot.Pile[0].Common().Unpaid:
		b.keys("g")
	case 2*b.Hero.HP < b.Hero.MaxHP && len(b.foes()) == 0:
		b.keys("z")
	case light != nil && !light.Lit && light.Fuel > 0:
		b.keys("a" + b.key(light))
	case b.knowsTheWay():
		b.keys(">")
	}
	for _, key := range []string{"x", b.oneOf("h", "j", "k", "l", ".")} {
		if b.Turn == before && b.dialog == nil && b.busy == nil {
			b.keys(key)
		}
	}
}

// expectTheTruthIsPossible checks the clues that the game has given the tracker.
func (b bot) expectTheTruthIsPossible() {
	for _, it := range b.Hero.Pack {
		if item.GearOf(it) == nil {
			odds, err := b.tracker.Odds(b.thing(it))
			b.expect(err == nil && odds.Kinds.Of(it.Type().Kind) > 0, fmt.Sprint("the tracker allows ", it.Type()))
		}
	}
}

func TestBotPlaysGamesToTheirEnd(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	fates, names := map[fate]int{}, rules.Names()
	for seed := range uint64(200) {
		ruleset, tag := names[int(seed/2)%len(names)], []string{"en", "zh-CN"}[seed%2]
		t.Run(fmt.Sprint(ruleset, "/", seed), func(t *testing.T) {
			b := bot{newPlayer(t, tag, ruleset, seed), rand.New(rand.NewPCG(seed, 0))}
			for moves := 0; b.Fate == playing; moves++ {
				b.expect(moves < 10000, "the game ends")
				b.move()
			}
			b.expect(b.run.Prompt() == nil, "no turn is left paused")
			fates[b.Fate]++
			if seed%23 == 0 {
				b.expectTheTruthIsPossible()
			}
		})
	}
	t.Log(fates)
	if total := fates[won] + fates[died]; total == 200 && (fates[won] == 0 || fates[died] == 0) {
		t.Errorf("the games ended %v, want some won and some lost", fates)
	}
	expectGoroutines(t, goroutines)
}

// expectGoroutines gives those that are ending the time to do so.
func expectGoroutines(t *testing.T, want int) {
	t.Helper()
	for range 1000 {
		if runtime.NumGoroutine() <= want {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Errorf("%d goroutines are left, want %d", runtime.NumGoroutine(), want)
}
