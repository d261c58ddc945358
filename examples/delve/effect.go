package main

import (
	"cmp"
	"fmt"
	"slices"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// teleport moves a creature, and reports whether it went far.
func (g *game) teleport(c *creature, to event.Destination, at gruid.Point, depth int) (far bool) {
	switch to {
	case event.RandomLevel:
		depth = rng.Die(g.scene.Dice, min(g.Level.Depth+2, bottom))
		fallthrough
	case event.ChosenLevel:
		if !g.isHero(c) {
			g.remove(c)
		} else if depth != g.Level.Depth {
			g.enter(depth)
		}
		return true
	case event.RandomSquare:
		at = g.randomSpot()
	}
	far = g.distance(at) >= 16 || !g.sees(at)
	if g.isHero(c) {
		g.arrive(at)
	} else {
		g.walk(c, at)
	}
	return far
}

// recall brings the chosen monsters to the hero, or in reverse the hero to one of them.
func (g *game) recall(chosen func(*creature) bool, reverse bool) (moved bool) {
	for _, m := range slices.Clone(g.Level.Monsters) {
		if !chosen(m) {
			continue
		}
		if at, ok := g.beside(m.At); ok && reverse {
			g.arrive(at)
			return true
		}
		if at, ok := g.beside(g.Hero.At); ok {
			m.At, moved = at, true
		}
	}
	return moved
}

func (g *game) frighten(turns int) {
	for _, m := range g.foes() {
		if !rng.Below(g.scene.Dice, m.species().resistance, 100) {
			m.Status.Add(item.Fleeing, turns)
		}
	}
}

var blastColors = map[notice.ID]rules.Color{notice.FireBlast: "orange", notice.ColdBlast: "white"}

// flash shows a blast until the next key.
func (g *game) flash(at gruid.Point, color rules.Color) {
	for p := range around(at).Points() {
		g.flashes[p] = cell('*', color)
	}
}

func (g *game) gas(e *event.Cloud) {
	reached := g.flood((*square).open, max(e.Squares, e.Radius-1), gruid.Point(e.At))
	for _, node := range reached[:min(cmp.Or(e.Squares, len(reached)), len(reached))] {
		g.Level.at(node.P).Gas = gas{Turns: e.Turns, Damage: e.Damage}
	}
}

// choke lets gas do its harm and thin out.
func (g *game) choke() {
	for p, sq := range g.Level.all {
		if sq.Gas.Turns == 0 {
			continue
		}
		sq.Gas.Turns--
		if c := g.creatureAt(p); c != nil {
			if g.isHero(c) {
				g.say("You choke on the gas!")
			}
			g.hurt(c, rng.Die(g.scene.Dice, sq.Gas.Damage))
		}
	}
}

// alter changes the map, and reports whether anything is different.
func (g *game) alter(e *event.Terrain) (changed bool) {
	wholeLevel := e.Change == event.ShowDoors || e.Change == event.EraseWards || e.Change == event.ScrambleWards
	for p, sq := range g.Level.all {
		if wholeLevel || item.Point(p) == e.At || e.Radius > 0 && item.Point(p).InCircle(e.At, e.Radius) && g.fov.Visible(p) {
			before := sq.Tile
			g.alterSquare(e, p)
			changed = changed || sq.Tile != before
		}
	}
	return changed
}

func (g *game) alterSquare(e *event.Terrain, p gruid.Point) {
	sq, moves := g.Level.at(p), item.Point(p).Moves(e.At)
	turn := func(from, to tile) {
		if sq.Tile == from {
			sq.Tile = to
		}
	}
	switch e.Change {
	case event.Brighten, event.Darken:
		sq.Lit = e.Change == event.Brighten
	case event.DropBoulder:
		sq.Boulder = sq.open()
	case event.Dig:
		sq.Tile = corridor
	case event.DropRocks, event.Scorch, event.Drain, event.Freeze:
		turn(pool, floor)
	case event.Flood:
		if (moves > 0 || e.Radius == 0) && len(g.pile(p)) == 0 && rng.OneIn(g.scene.Dice, moves+1) {
			turn(floor, pool)
		}
	case event.ShowDoors:
		turn(secretDoor, corridor)
	case event.RaiseAltar:
		turn(floor, altar)
		turn(corridor, altar)
	case event.DrawWard:
		sq.Ward = cmp.Or(e.Ward, "pentagram")
	case event.EraseWards, event.ScrambleWards:
		sq.Ward = ""
	default:
		g.unhandled(e)
	}
}

// holds reports whether detection finds something on a square.
func (g *game) holds(p gruid.Point, what event.Subject) bool {
	items := g.pile(p)
	if m := g.creatureAt(p); m != nil && !g.isHero(m) {
		if what == event.Monsters || what == event.Magic && m.species().is.Has(item.Spellcaster) {
			return true
		}
		items = slices.Concat(items, m.Pack)
	}
	switch what {
	case event.Monsters:
		return false
	case event.Objects:
		return len(items) > 0
	case event.Traps:
		return g.Level.at(p).Tile == fireTrap
	case event.Coins, event.Golden:
		return slices.ContainsFunc(items, ofClass(item.Gold))
	case event.Food:
		return slices.ContainsFunc(items, ofClass(item.Food))
	case event.Potions:
		return slices.ContainsFunc(items, ofClass(item.Potion))
	case event.Magic:
		return slices.ContainsFunc(items, func(it item.Item) bool {
			row := g.scene.Rules.Find(it.Type())
			return it.Type().Class == item.Wand || row != nil && row.Traits.Has(rules.Magical)
		})
	}
	g.check(fmt.Errorf("unhandled subject %q", what))
	return false
}

func (g *game) find(what event.Subject) event.Finding {
	for p := range g.Level.all {
		if p != g.Hero.At && g.holds(p, what) {
			return event.Elsewhere
		}
	}
	if g.holds(g.Hero.At, what) {
		return event.Here
	}
	return event.Nowhere
}

func (g *game) detect(what event.Subject) {
	for p, sq := range g.Level.all {
		if g.holds(p, what) {
			sq.Known, sq.Exposed = true, sq.Exposed || what == event.Traps
			if m := g.creatureAt(p); m != nil {
				m.Status.Add(item.Sensed, 5)
			}
		}
	}
}

func (g *game) reveal(e *event.Reveal) {
	switch e.What {
	case event.Map, event.Vicinity:
		for p, sq := range g.Level.all {
			if e.What == event.Map || p.In(around(g.Hero.At).Shift(-8, -4, 8, 4)) {
				sq.Known = sq.Known || !e.Garbled || rng.OneIn(g.scene.Dice, 7)
			}
		}
	case event.Hidden:
		g.uncover(e.Radius)
	case event.Attributes:
		s := g.Hero.Stats
		g.say("Str %d, Dex %d, Con %d, Int %d, Wis %d, luck %d.", s[event.Str], s[event.Dex], s[event.Con], s[event.Int], s[event.Wis], s[event.Luck])
	default:
		g.detect(e.What)
	}
}

// forget has nothing to take for other levels or for discoveries: the game keeps neither.
func (g *game) forget(what event.Subject, percent int) {
	switch what {
	case event.Map:
		for _, sq := range g.Level.all {
			if rng.Below(g.scene.Dice, percent, 100) {
				sq.Known, sq.Exposed = false, false
			}
		}
	case event.Skills:
		clear(g.Hero.Skills)
		clear(g.Hero.Practice)
	}
}
