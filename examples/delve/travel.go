package main

import (
	"slices"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
)

// A walker finds paths over the squares that it accepts.
type walker struct {
	level   *level
	accepts func(*square) bool
	buffer  paths.Neighbors
}

func (w *walker) Neighbors(p gruid.Point) []gruid.Point {
	return w.buffer.All(p, func(q gruid.Point) bool { return w.accepts(w.level.at(q)) })
}

// flood returns the squares within so many steps of the sources, nearest first.
func (g *game) flood(accepts func(*square) bool, steps int, sources ...gruid.Point) []paths.Node {
	return g.ranger.BreadthFirstMap(&walker{level: g.Level, accepts: accepts}, sources, steps)
}

// downhill returns the neighbor of p that the last flood reached first, among those
// that are free. It is p itself if none is nearer.
func (g *game) downhill(p gruid.Point, free func(gruid.Point) bool) gruid.Point {
	best := p
	for q := range around(p).Intersect(bounds).Points() {
		gain := g.ranger.BreadthFirstMapAt(best) - g.ranger.BreadthFirstMapAt(q)
		straighter := gain == 0 && best != p && (q.X == p.X || q.Y == p.Y)
		if (gain > 0 || straighter) && free(q) {
			best = q
		}
	}
	return best
}

// travel sets out for the nearest known square that is a goal, around hazards if it
// can. It reports whether there is a way.
func (g *game) travel(goal func(gruid.Point) bool) bool {
	known := func(sq *square) bool { return sq.Known && sq.open() }
	safe := func(sq *square) bool { return known(sq) && sq.Tile != pool && !sq.Exposed }
	const near, far = 8, mapWidth * mapHeight
	for _, try := range []struct {
		accepts func(*square) bool
		steps   int
	}{{safe, near}, {safe, far}, {known, far}} {
		reached := g.flood(try.accepts, try.steps, g.Hero.At)
		i := slices.IndexFunc(reached, func(n paths.Node) bool { return n.Cost > 0 && goal(n.P) })
		if i < 0 {
			continue
		}
		route := make([]gruid.Point, reached[i].Cost)
		for step, p := len(route)-1, reached[i].P; step >= 0; step-- {
			route[step], p = p, g.downhill(p, func(gruid.Point) bool { return true })
		}
		g.follow(route, goal)
		return true
	}
	return false
}

// follow takes the first step of a route, and keeps the hero going until disturbed.
func (g *game) follow(route []gruid.Point, goal func(gruid.Point) bool) {
	if len(g.foes()) == 0 {
		g.busy = func() {
			switch {
			case len(g.foes()) > 0:
			case len(route) > 1 && g.Hero.At == route[0]:
				g.follow(route[1:], goal)
			default:
				g.travel(goal)
			}
		}
	}
	g.step(route[0].Sub(g.Hero.At))
}

// unexplored reports whether a square has a new pile, or borders on the unknown.
func (g *game) unexplored(p gruid.Point) bool {
	if sq := g.Level.at(p); len(sq.Pile) > 0 && !sq.Trodden && !p.In(g.Level.Shop) {
		return true
	}
	for q := range around(p).Intersect(bounds).Points() {
		if !g.Level.at(q).Known {
			return true
		}
	}
	return false
}

func (g *game) explore() {
	if !g.travel(g.unexplored) {
		g.say("There is nothing left to explore.")
	}
}

// descend takes the stairs, or walks to them. At the bottom it walks to the Book.
func (g *game) descend() {
	onStairs := func(p gruid.Point) bool { return g.Level.at(p).Tile == stairs }
	onBook := func(p gruid.Point) bool { return slices.ContainsFunc(g.Level.at(p).Pile, isPrize) }
	if onStairs(g.Hero.At) {
		g.say("The stairs crumble behind you.")
		g.enter(g.Level.Depth + 1)
		g.pass()
	} else if !g.travel(func(p gruid.Point) bool { return onStairs(p) || onBook(p) }) {
		g.say("You know of no way down.")
	}
}
