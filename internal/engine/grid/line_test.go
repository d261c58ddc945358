package grid_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
)

func point(t *rapid.T, label string) item.Point {
	return item.Point{X: rapid.IntRange(-12, 12).Draw(t, label+".X"), Y: rapid.IntRange(-12, 12).Draw(t, label+".Y")}
}

func TestALineHasTheSameSquaresFromEitherEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := point(t, "a"), point(t, "b")
		for n := range a.Moves(b) + 1 {
			if there, back := grid.Along(a, b, n), grid.Along(b, a, a.Moves(b)-n); there != back {
				t.Fatalf("move %d is %v one way and %v the other", n, there, back)
			}
		}
	})
}

func TestALineIsStraightAndHasNoGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := point(t, "a"), point(t, "b")
		if a == b {
			t.Skip("no line")
		}
		way := b.Sub(a)
		for n := 1; n < 40; n++ {
			p := grid.Along(a, b, n)
			off := p.Sub(a).X*way.Y - p.Sub(a).Y*way.X
			if p.Moves(a) != n || p.Moves(grid.Along(a, b, n-1)) != 1 || 2*max(off, -off) > a.Moves(b) {
				t.Fatalf("move %d is %v", n, p)
			}
		}
	})
}

func TestADiagonalGapLetsALineThrough(t *testing.T) {
	walls := func(p item.Point) item.Square {
		if p.X == p.Y {
			return grid.Floor
		}
		return grid.Wall
	}
	if !grid.Clear(walls, item.Point{}, item.Point{X: 4, Y: 4}) || grid.Clear(walls, item.Point{}, item.Point{X: 4, Y: 1}) {
		t.Error("want only the diagonal to be clear")
	}
}
