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
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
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
	case b.busy():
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
	case d.point != nil:
		b.keys(b.oneOf("h", "j", "k", "l", "y", "u", "b", "n", "."))
	case d.target != nil:
		b.keys(b.oneOf("", "hh", "ll", "kkkkkkkkkkkkkkkkkkkk") + "\n")
	case d.enter != nil:
		b.keys(b.oneOf("", "jackal", " WOLF ", "o", "豺狼", "lich", "fire", "light", "genocide", "%d {n}") + "\n")
	default:
		b.keys(string(max(d.rows[b.whim.IntN(len(d.rows))].key, ' ')))
	}
}

func (b bot) fight() bool {
	foe := b.nearestFoe()
	moves := item.Point(foe).Moves(item.Point(b.Hero.At))
	for _, key := range "hjklyubn" {
		if b.Hero.At.Add(directions[gruid.Key(key)].Mul(moves)) != foe {
			continue
		}
		if moves <= 6 && b.bolt(string(key)) {
			return true
		}
		b.keys(string(key))
		return true
	}
	return false
}

// bolt casts force bolt if the hero can, and reports whether that took the move.
func (b bot) bolt(way string) bool {
	spells, err := spell.Menu(b.scene)
	b.check(err)
	bolt, before := first(spells, func(s spell.Row) bool { return s.Kind == spellbook.ForceBolt }), b.Turn
	if bolt.Chance < 50 || bolt.Forgotten || bolt.Cost > b.Hero.Energy {
		return false
	}
	if b.keys("c" + string(bolt.Letter)); b.dialog != nil {
		b.keys(way)
	}
	return b.Turn > before || b.dialog != nil
}

func (b bot) fiddle() {
	b.keys(b.oneOf("r", "r", "r", "r", "r", "i", "i", "w", "R", "f", "c", "p", "d", "h", "j", "k", "l", "m"))
	b.Draw()
}

func (b bot) knowsTheWay() bool {
	for at, sq := range b.Level.all {
		if sq.Known && (sq.Tile == stairs || slices.ContainsFunc(b.pile(at), isPrize)) {
			return true
		}
	}
	return false
}

func (b bot) advance() {
	before := b.Turn
	light, _ := b.holding(ofClass(item.Lamp)).(*lamp.Lamp)
	underfoot := b.pile(b.Hero.At)
	switch book := b.holding(isPrize); {
	case book != nil:
		b.keys("r" + b.key(book))
	case slices.ContainsFunc(underfoot, isPrize):
		b.keys("g")
	case len(underfoot) > 0 && len(b.Hero.Pack) < 30 && !underfoot[0].Common().Unpaid:
		b.keys("g")
	case 2*b.Hero.HP < b.Hero.MaxHP && len(b.foes()) == 0:
		b.keys("z")
	case light != nil && !light.Lit && light.Fuel > 0:
		b.keys("a" + b.key(light))
	case b.knowsTheWay():
		b.keys(">")
	}
	for _, key := range []string{"x", b.oneOf("h", "j", "k", "l", ".")} {
		if b.Turn == before && b.dialog == nil && !b.busy() {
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
	fates, names, cast := map[fate]int{}, rules.Names(), map[item.Kind]int{}
	castByMonsters := 0
	for seed := range uint64(200) {
		ruleset, tag := names[int(seed/2)%len(names)], []string{"en", "zh-CN"}[seed%2]
		t.Run(fmt.Sprint(ruleset, "/", seed), func(t *testing.T) {
			b := bot{newPlayer(t, tag, ruleset, seed), rand.New(rand.NewPCG(seed, 0))}
			b.scene.Host = item.HostFunc(func(e item.Event) {
				switch note := e.Note(); note.ID {
				case notice.SpellWorks:
					cast[note.About.Kind]++
				case notice.SpellInvoked:
					castByMonsters++
				}
				b.Handle(e)
			})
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
	t.Log(fates, castByMonsters, cast)
	if total := fates[won] + fates[died]; total == 200 && (fates[won] == 0 || fates[died] == 0 || len(cast) < 15 || castByMonsters == 0) {
		t.Errorf("the games ended %v after casting %v, and %d spells of monsters; want some won, some lost, 15 kinds and a monster's spell",
			fates, cast, castByMonsters)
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
