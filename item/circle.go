package item

import (
	"iter"
	"math"
)

// Circle returns the squares that a light of a radius reaches, row by row from the top left, ignoring walls.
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

// InCircle reports whether [Circle] returns p.
func (p Point) InCircle(center Point, radius int) bool {
	// Up to MaxInt32, the sums fit 64 bits. No map is wider.
	r := int64(min(radius, math.MaxInt32))
	dx, dy := int64(gap(p.X, center.X)), int64(gap(p.Y, center.Y))
	return max(dx, dy) <= r && dx*dx+dy*dy <= r*(r+1)
}
