package main

import (
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

const (
	width     = 36
	height    = 12
	maxHP     = 20
	maxEnergy = 12
	monsterHP = 6
)

// heroRef is the hero's key among the creatures. Events about the hero have the same.
const heroRef item.Ref = 0

// A world is the cave and all that is in it. Its fields are exported so that gob saves them.
type world struct {
	Creatures map[item.Ref]*creature
	Ground    loot.Floor
	Cave      map[item.Point]item.Square // any other square is a wall
	Known     map[item.Point]bool        // the squares on the player's map
	Energy    int

	// Floor is where a save of the game's first version has its items. A new game can delete it.
	Floor map[item.Point]loot.Pack
}

type creature struct {
	Noun   string
	At     item.Point
	HP     int
	Timers item.Timers
	Spell  item.Kind // what a monster casts, if anything
}

// newWorld digs a cave with a random walk, from its west end to the way out in the east.
func newWorld(dice rng.Source) world {
	p := item.Point{X: 1, Y: height / 2}
	w := world{
		Creatures: map[item.Ref]*creature{heroRef: {At: p, HP: maxHP}},
		Cave:      map[item.Point]item.Square{p: spell.Floor},
		Known:     map[item.Point]bool{},
		Energy:    maxEnergy,
	}
	for p.X < width-1 {
		p.X = max(p.X+dice.IntN(3)-1, 1)
		p.Y = min(max(p.Y+dice.IntN(3)-1, 1), height-2)
		w.Cave[p] = spell.Floor
	}
	monsters := []creature{{Noun: "rat"}, {Noun: "rat"}, {Noun: "bat"}, {Noun: "bat"}, {Noun: "toad"}, {Noun: "imp", Spell: "fireball"}}
	for i, monster := range monsters {
		monster.At = w.randomSquare(dice)
		monster.HP = monsterHP
		w.Creatures[item.Ref(i+1)] = &monster
	}
	return w
}

func (w *world) hero() *creature { return w.Creatures[heroRef] }

// over reports whether the hero has died or found the way out.
func (w *world) over() bool { return w.hero().HP <= 0 || w.hero().At.X == width-1 }

// livingMonsters is sorted, so that one seed always gives the same game.
func (w *world) livingMonsters() []item.Ref {
	refs := slices.Sorted(maps.Keys(w.Creatures))
	return slices.DeleteFunc(refs, func(ref item.Ref) bool { return ref == heroRef || w.Creatures[ref].HP <= 0 })
}

func (w *world) creatureAt(p item.Point) (ref item.Ref, found bool) {
	for ref, c := range w.Creatures {
		if c.At == p && c.HP > 0 {
			return ref, true
		}
	}
	return 0, false
}

func (w *world) square(p item.Point) item.Square {
	if square, dug := w.Cave[p]; dug {
		return square
	}
	return spell.Wall
}

func (w *world) open(p item.Point) bool { return w.square(p) == spell.Floor }

func (w *world) free(p item.Point) bool {
	_, taken := w.creatureAt(p)
	return w.open(p) && !taken
}

// step moves a creature by one square, unless something is in the way.
func (w *world) step(c *creature, by item.Point) {
	if to := c.At.Add(by); w.free(to) {
		c.At = to
	}
}

func (w *world) randomSquare(dice rng.Source) item.Point {
	for {
		p := item.Point{X: dice.IntN(width), Y: dice.IntN(height)}
		if w.free(p) {
			return p
		}
	}
}

func (w *world) revealCave() {
	for p := range w.Cave {
		w.Known[p] = true
	}
}
