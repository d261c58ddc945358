package item

import "iter"

// Circle returns the map squares that a light with the given radius reaches, row by row from the top
// left. It ignores walls, so the game must leave out the squares that they hide.
func Circle(center Point, radius int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for dy := -radius; dy <= radius; dy++ {
			for dx := -radius; dx <= radius; dx++ {
				if p := center.Add(Point{dx, dy}); p.InCircle(center, radius) && !yield(p) {
					return
				}
			}
		}
	}
}

// InCircle reports whether a light at center with the given radius reaches p. That is, p is one of the
// squares that [Circle] returns.
func (p Point) InCircle(center Point, radius int) bool {
	return p.Moves(center) <= radius && p.DistanceSquared(center) <= radius*(radius+1)
}
