package shop_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// Which scrolls could a shop ask 80 zorkmids for?
func ExampleTariff_Price() {
	tariff := shop.Tariff{Cha: 12}
	for _, row := range rules.NetHack500().Rows(item.Scroll) {
		if tariff.Price(row.Price, false) == 80 || tariff.Price(row.Price, true) == 80 {
			fmt.Println(row.Kind)
		}
	}
	// Unordered output:
	// enchant armor
	// remove curse
	// enchant weapon
	// blank paper
}

func ExampleTariff_Offer() {
	var tariff shop.Tariff
	fmt.Println(tariff.Offer(60, 1, false), "for a base of 60, and", tariff.Offer(80, 1, true), "as a low offer for 80")
	// Output: 30 for a base of 60, and 30 as a low offer for 80
}

func TestPlainQuotes(t *testing.T) {
	tariff := shop.Tariff{Cha: 11}
	for base, want := range map[int][4]int{
		0: {5, 7, 0, 0}, 10: {10, 13, 5, 4}, 20: {20, 27, 10, 8}, 50: {50, 67, 25, 19},
		100: {100, 133, 50, 38}, 300: {300, 400, 150, 113}, 700: {700, 933, 350, 263},
	} {
		got := [4]int{tariff.Price(base, false), tariff.Price(base, true), tariff.Offer(base, 1, false), tariff.Offer(base, 1, true)}
		if got != want {
			t.Errorf("base %d: got %v, want %v", base, got, want)
		}
	}
}

func TestCharismaScalesThePrice(t *testing.T) {
	for cha, want := range map[int][2]int{
		5: {100, 100}, 6: {75, 75}, 7: {75, 75}, 8: {67, 66}, 10: {67, 66}, 11: {50, 50}, 15: {50, 50},
		16: {38, 38}, 17: {38, 38}, 18: {33, 34}, 19: {25, 25},
	} {
		if got := [2]int{shop.Tariff{Cha: cha}.Price(50, false), shop.Tariff{Cha: cha, Terms: pricing.Terms{Stepwise: true}}.Price(50, false)}; got != want {
			t.Errorf("charisma %d: got %v rounded once and stepwise, want %v", cha, got, want)
		}
	}
}

func TestRoundingAndLimits(t *testing.T) {
	for what, c := range map[string][2]int{
		"three thirds, once":     {shop.Tariff{Cha: 10, Dupe: true}.Price(20, true), 47},
		"three thirds, stepwise": {shop.Tariff{Cha: 10, Dupe: true, Terms: pricing.Terms{Stepwise: true}}.Price(20, true), 45},
		"a surcharge":            {shop.Tariff{Cha: 11, Surcharge: true}.Price(100, false), 134},
		"the least price":        {shop.Tariff{Cha: 25, Terms: pricing.Terms{Stepwise: true}}.Price(1, false), 1},
		"a dupe's stack, once":   {shop.Tariff{Dupe: true}.Offer(100, 2, false), 67},
		"the same, stepwise":     {shop.Tariff{Dupe: true, Terms: pricing.Terms{Stepwise: true}}.Offer(100, 2, false), 66},
		"the greatest price":     {shop.Tariff{Dupe: true, Surcharge: true}.Price(math.MaxInt, true), math.MaxInt32},
		"the greatest offer":     {shop.Tariff{}.Offer(math.MaxInt, math.MaxInt, false), math.MaxInt32},
		"less than nothing":      {shop.Tariff{}.Offer(-5, -5, false), 0},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %d, want %d", what, c[0], c[1])
		}
	}
}

func drawTariff(t *rapid.T) shop.Tariff {
	return shop.Tariff{
		Cha: rapid.IntRange(3, 25).Draw(t, "cha"), Dupe: rapid.Bool().Draw(t, "dupe"),
		Surcharge: rapid.Bool().Draw(t, "surcharge"), Terms: pricing.Terms{Stepwise: rapid.Bool().Draw(t, "stepwise")},
	}
}

func TestNoShopOffersMoreThanItAsks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tariff, base := drawTariff(t), rapid.IntRange(0, 10000).Draw(t, "base")
		low, fair := tariff.Offer(base, 1, true), tariff.Offer(base, 1, false)
		if price, markedUp := tariff.Price(base, false), tariff.Price(base, true); low > fair || fair > price || price > markedUp {
			t.Fatalf("offers %d and %d, prices %d and %d", low, fair, price, markedUp)
		}
	})
}

func TestCharmNeverRaisesAPrice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plain, base := drawTariff(t), rapid.IntRange(0, 10000).Draw(t, "base")
		charming := plain
		charming.Cha++
		if before, after := plain.Price(base, false), charming.Price(base, false); after > before {
			t.Fatalf("%d rose to %d", before, after)
		}
	})
}

func BenchmarkKindsThatFitAQuote(b *testing.B) {
	rows, tariff := rules.NetHack500().Rows(item.Book), shop.Tariff{Cha: 10}
	kinds := make([]item.Kind, 0, len(rows))
	for b.Loop() {
		kinds = kinds[:0]
		for _, row := range rows {
			if tariff.Price(row.Price, false) == 533 || tariff.Price(row.Price, true) == 533 {
				kinds = append(kinds, row.Kind)
			}
		}
	}
}
