package main

import (
	"slices"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
)

const sightRange = 16

// look works out what the hero sees after the world has changed, and updates the scene.
func (g *game) look() {
	light, err := g.Floor.Light(g.scene)
	g.check(err)
	g.light = light
	for _, p := range g.fov.SSCVisionMap(g.Hero.At, sightRange, func(p gruid.Point) bool { return g.Level.at(p).clear() }, true) {
		if sq := g.Level.at(p); !sq.Known && g.sees(p) {
			sq.Known = true
			g.outline(p)
		}
	}
	for p := range around(g.Hero.At).Points() {
		g.Level.at(p).Known = true
	}
	g.scene.Place.Is = footing[g.Level.at(g.Hero.At).Tile]
}

// outline shows the lit doorways beside a floor, which shadow casting misses at a shallow angle.
func (g *game) outline(p gruid.Point) {
	for q := range around(p).Points() {
		if sq := g.Level.at(q); sq.Lit && sq.Tile == corridor && g.Level.at(p).Tile == floor {
			sq.Known = true
		}
	}
}

// sees reports whether a square is in view. In the dark, only the nearest are.
func (g *game) sees(p gruid.Point) bool {
	return g.fov.Visible(p) && (g.Level.at(p).Lit || p.In(around(g.Hero.At)) || g.light.Seen(item.Point(p))) && !g.Hero.is(item.Blind)
}

func (g *game) notices(c *creature) bool {
	return g.sees(c.At) || c.is(item.Sensed) || g.Hero.is(item.Detecting)
}

// foes returns the hostile monsters in view.
func (g *game) foes() (foes []*creature) {
	for _, m := range g.Level.Monsters {
		if m.hostile() && g.sees(m.At) {
			foes = append(foes, m)
		}
	}
	return foes
}

// nearestFoe returns where aiming starts, which is on the hero if no foe is in view.
func (g *game) nearestFoe() gruid.Point {
	foes := g.foes()
	if len(foes) == 0 {
		return g.Hero.At
	}
	return slices.MinFunc(foes, func(a, b *creature) int { return g.distance(a.At) - g.distance(b.At) }).At
}

// distance is the square of how far p is from the hero.
func (g *game) distance(p gruid.Point) int {
	return item.Point(p).DistanceSquared(item.Point(g.Hero.At))
}
