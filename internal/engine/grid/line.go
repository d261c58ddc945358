package grid

import "github.com/inkwick/inkwick/item"

// Along returns the square that is n moves along the straight line from one square through another, and
// on past it. Between the two, the line has the same squares from either end: one that passes exactly
// between two squares takes the one to the east or south.
func Along(from, through item.Point, n int) item.Point {
	dx, dy := int64(through.X)-int64(from.X), int64(through.Y)-int64(from.Y)
	moves := max(dx, -dx, dy, -dy)
	if moves == 0 {
		return from
	}
	part := func(d int64) int { return int(floorDiv(2*d*int64(n)+moves, 2*moves)) }
	return from.Add(item.Point{X: part(dx), Y: part(dy)})
}

func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// Clear reports whether every square between two others is open. It does not look at those two, and gives
// the same answer whichever comes first.
func Clear(square Map, from, to item.Point) bool {
	for n := 1; n < from.Moves(to); n++ {
		if !Open(square(Along(from, to, n))) {
			return false
		}
	}
	return true
}
