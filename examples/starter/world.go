package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

const width, height, maxHP, maxEnergy = 36, 12, 20, 12

// A world is the part of the game that is not the library's.
type world struct {
	Creatures map[item.Ref]*creature // the hero is 0, as in events
	Floor     map[item.Point]loot.Pack
	Cave      map[item.Point]spell.Square // any other square is solid
	Known     map[item.Point]bool         // the squares on the player's map
	Energy    int
}

type creature struct {
	Noun   string
	At     item.Point
	HP     int
	Timers item.Timers
}

// newWorld digs a cave with a random walk, from its west end to the way out in the east.
func newWorld(dice rng.Source) world {
	p := item.Point{X: 1, Y: height / 2}
	w := world{
		Creatures: map[item.Ref]*creature{0: {At: p, HP: maxHP}}, Energy: maxEnergy,
		Floor: map[item.Point]loot.Pack{}, Cave: map[item.Point]spell.Square{p: spell.Floor}, Known: map[item.Point]bool{},
	}
	for p.X < width-1 {
		p = item.Point{X: max(p.X+dice.IntN(3)-1, 1), Y: min(max(p.Y+dice.IntN(3)-1, 1), height-2)}
		w.Cave[p] = spell.Floor
	}
	for i, noun := range []string{"rat", "rat", "bat", "bat", "toad", "toad"} {
		w.Creatures[item.Ref(i+1)] = &creature{Noun: noun, At: w.randomSquare(dice), HP: 6}
	}
	return w
}

func (w *world) hero() *creature { return w.Creatures[0] }

func (w *world) creatureAt(p item.Point) *creature {
	for _, c := range w.Creatures {
		if c.At == p && c.HP > 0 {
			return c
		}
	}
	return nil
}

func (w *world) free(p item.Point) bool { return w.Cave[p] == spell.Floor && w.creatureAt(p) == nil }

func (w *world) place(c *creature, p item.Point) {
	if w.free(p) {
		c.At = p
	}
}

func (w *world) randomSquare(dice rng.Source) (p item.Point) {
	for !w.free(p) {
		p = item.Point{X: dice.IntN(width), Y: dice.IntN(height)}
	}
	return p
}
