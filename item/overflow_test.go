package item_test

import (
	"math"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestAWeightNeverWraps(t *testing.T) {
	r := rules.NetHack500()
	r.Scrolls.Find(scroll.Light).Weight = 1_000_000
	full := item.State{Count: item.MaxCount}
	for it, want := range map[item.Item]int64{
		&scroll.Scroll{Kind: scroll.Light, State: full}:                                1_000_000 * item.MaxCount,
		&item.Gear{Class: item.Gem, Weight: 1 << 17, State: full}:                      1 << 32,
		&item.Gear{Class: item.Gold, Weight: 3, State: item.State{Count: math.MaxInt}}: math.MaxInt,
	} {
		if got := item.Weight(r, it); int64(got) != min(want, math.MaxInt) {
			t.Errorf("%#v weighs %d", it, got)
		}
	}
}

func TestFarSquaresAreNotNear(t *testing.T) {
	west, east := item.Point{X: math.MinInt}, item.Point{X: math.MaxInt}
	if west.Moves(east) != math.MaxInt || west.InCircle(east, 1) {
		t.Errorf("the ends of the world are %d moves apart", west.Moves(east))
	}
	var center item.Point
	inside, corner := item.Point{X: 50_000}, item.Point{X: 40_000, Y: 40_000}
	if !inside.InCircle(center, 50_000) || corner.InCircle(center, 50_000) || !corner.InCircle(center, math.MaxInt) {
		t.Error("a wide circle has the wrong squares")
	}
}
