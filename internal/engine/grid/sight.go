package grid

import (
	"cmp"

	"github.com/inkwick/inkwick/item"
)

// Reaches reports whether light from one square falls on another. It falls on a solid square, such as a
// wall, if it reaches the ground before one of its faces or corners.
func Reaches(square Map, from, to item.Point) bool {
	return ReachesOver(square, from, to, func(item.Point) bool { return true })
}

// ReachesOver is [Reaches], but a face of a solid square counts only if the ground before it fits.
func ReachesOver(square Map, from, to item.Point, fits func(ground item.Point) bool) bool {
	switch q := square(to); {
	case q == OffMap:
		return false
	case Open(q), from == to:
		return Clear(square, from, to)
	}
	dx, dy := cmp.Compare(from.X, to.X), cmp.Compare(from.Y, to.Y)
	for _, step := range [...]item.Point{{X: dx}, {Y: dy}, {X: dx, Y: dy}} {
		if ground := to.Add(step); (ground == from || Open(square(ground))) && fits(ground) && Clear(square, from, ground) {
			return true
		}
	}
	return false
}
