package item_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

func TestACircleOfLightReachesThisFarSideways(t *testing.T) {
	center := item.Point{X: 3, Y: -2}
	for radius, want := range map[int][]int{5: {5, 5, 5, 4, 3, 2}, 9: {9, 9, 9, 9, 8, 8, 7, 6, 5, 3}} {
		reach := make([]int, radius+1)
		for p := range item.Circle(center, radius) {
			if offset := p.Sub(center); offset.Y >= 0 {
				reach[offset.Y] = max(reach[offset.Y], offset.X)
			}
		}
		if !slices.Equal(reach, want) {
			t.Errorf("radius %d reaches %v, want %v", radius, reach, want)
		}
	}
	for first := range item.Circle(center, 1) {
		if first != center.Sub(item.Point{X: 1, Y: 1}) {
			t.Errorf("the first square is %v", first)
		}
		break
	}
}

func TestDistanceIsTheSameBothWaysAndNeverOverflows(t *testing.T) {
	point := rapid.Make[item.Point]()
	rapid.Check(t, func(t *rapid.T) {
		p, q := point.Draw(t, "p"), point.Draw(t, "q")
		if d := p.DistanceSquared(q); d != q.DistanceSquared(p) || d < 0 || (d == 0) != (p == q) || d >= event.WholeLevel {
			t.Fatalf("%d there and %d back", d, q.DistanceSquared(p))
		}
	})
}

func TestWhatNoMonsterHoldsIsInTheHerosPack(t *testing.T) {
	hero := item.Hero{At: item.Point{X: 7}}
	if site := item.HeldBy(nil); site != item.InPack() || site.At(&hero) != hero.At {
		t.Errorf("the site is %+v, at %v", site, site.At(&hero))
	}
}
