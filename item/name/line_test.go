package name_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func ExampleLine_Quote() {
	scene := item.NewScene(rng.New(42))
	onShelf := &scroll.Scroll{Kind: "enchant armor", State: item.State{Count: 2, Known: item.Knowledge{Look: true}}}

	each, _ := shop.Keeper{}.Price(scene, onShelf)
	line, _ := name.Describe(scene, onShelf)
	line.Quote(scene.Rules, each)
	fmt.Println(line.Format(scene.Rules))
	// Output: 2 scrolls labeled ZELGO MER (for sale, 214 zorkmids)
}

func ExampleLine_PriceOfOne() {
	for _, text := range []string{"3 scrolls (unpaid, 399 zorkmids)", "3 scrolls, price 133 zorkmids each"} {
		line, _ := name.Parse(rules.NetHack343(), text)
		fmt.Println(line.PriceOfOne())
	}
	// Output:
	// 133
	// 133
}

func TestQuotes(t *testing.T) {
	for _, c := range []struct {
		game, line string
		each       int
		want       string
	}{
		{"nethack-5.0.0", "a scroll (unpaid)", 1, "a scroll (unpaid, 1 zorkmid)"},
		{"nethack-5.0.0", "a scroll", 0, "a scroll (no charge)"},
		{"nethack-5.0.0", "2 scrolls", math.MaxInt, "2 scrolls (for sale, 2147483646 zorkmids)"},
		{"nethack-3.4.3", "2 scrolls (unpaid)", 20, "2 scrolls (unpaid, 40 zorkmids)"},
		{"nethack-3.4.3", "2 scrolls", 20, "2 scrolls"},
	} {
		r := mustGame(c.game)
		line := mustParse(t, r, c.line)
		if line.Quote(r, c.each); line.Format(r) != c.want {
			t.Errorf("%s: got %q, want %q", c.game, line.Format(r), c.want)
		}
	}
}
