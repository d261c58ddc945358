package item

import "iter"

// Circle returns the squares that a light of that radius reaches on open ground, row by
// row from the top left. What walls hide is the game's business.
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

// InCircle reports whether p is one of the squares of [Circle].
func (p Point) InCircle(center Point, radius int) bool {
	return p.Moves(center) <= radius && p.DistanceSquared(center) <= radius*(radius+1)
}
