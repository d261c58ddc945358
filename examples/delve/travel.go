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

// travel walks to one goal after another until the hero is disturbed, or by one step if a foe is in
// view. It reports whether there was a way.
func (g *game) travel(goal func(gruid.Point) bool) (found bool) {
	route := g.route(goal)
	found = len(route) > 0
	for len(route) > 0 {
		next, wary := route[0], len(g.foes()) > 0
		g.step(next.Sub(g.Hero.At))
		if wary || len(g.foes()) > 0 || !g.goesOn() {
			break
		}
		if route = route[1:]; len(route) == 0 || g.Hero.At != next {
			route = g.route(goal)
		}
	}
	return found
}

// route returns the steps to the nearest known square that is a goal, around hazards if it can.
func (g *game) route(goal func(gruid.Point) bool) []gruid.Point {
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
		return route
	}
	return nil
}

// unexplored reports whether a square has a new pile, or borders on the unknown.
func (g *game) unexplored(p gruid.Point) bool {
	if len(g.pile(p)) > 0 && !g.Level.at(p).Trodden && !p.In(g.Level.Shop) {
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
	onBook := func(p gruid.Point) bool { return slices.ContainsFunc(g.pile(p), isPrize) }
	if onStairs(g.Hero.At) {
		g.say("The stairs crumble behind you.")
		g.enter(g.Level.Depth + 1)
		g.pass()
	} else if !g.travel(func(p gruid.Point) bool { return onStairs(p) || onBook(p) }) {
		g.say("You know of no way down.")
	}
}
