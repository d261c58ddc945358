package odds_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

func ExampleDistribution_Chance() {
	blast, _ := odds.Of(context.Background(), 100, func(dice rng.Source) int { return rng.Roll(dice, 2, 6) })
	fmt.Println("kills a hero with 9 HP:", blast.Chance(func(damage int) bool { return damage >= 9 }))
	// Output: kills a hero with 9 HP: 5/18
}

func ExampleDistribution_Quantile() {
	blast, _ := odds.Of(context.Background(), 100, func(dice rng.Source) int { return rng.Roll(dice, 6, 6) })
	if damage, sure := blast.Quantile(99, 100); sure {
		fmt.Println("99 blasts in 100 deal at most", damage)
	}
	// Output: 99 blasts in 100 deal at most 30
}

// One lamp in four is magic. It smokes at one rub in three, and others never do.
func ExampleDistribution_Given() {
	type lamp struct{ magic, smoked bool }
	lamps, _ := odds.Of(context.Background(), 100, func(dice rng.Source) lamp {
		magic := rng.OneIn(dice, 4)
		return lamp{magic, magic && rng.OneIn(dice, 3)}
	})
	quiet, _ := lamps.Given(func(l lamp) bool { return !l.smoked })
	fmt.Println("magic, though it did not smoke:", quiet.Chance(func(l lamp) bool { return l.magic }))
	// Output: magic, though it did not smoke: 2/11
}

func ExampleMap() {
	blast, _ := odds.Of(context.Background(), 100, func(dice rng.Source) int { return rng.Die(dice, 5) })
	halved := odds.Map(blast, func(damage int) int { return (damage + 1) / 2 })
	for damage, chance := range halved.All() {
		fmt.Println(damage, chance)
	}
	// Output:
	// 1 2/5
	// 2 2/5
	// 3 1/5
}

func ExampleMean() {
	best, _ := odds.Of(context.Background(), 400, func(dice rng.Source) int {
		return max(rng.Die(dice, 20), rng.Die(dice, 20))
	})
	mean, exact := odds.Mean(best)
	fmt.Println("the better of two d20:", mean.FloatString(3), exact)
	// Output: the better of two d20: 13.825 true
}

func TestAskingAfterwardsEqualsAskingInTheRule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := programs(3).Draw(t, "rule")
		convert := func(n int) int { return -n / 2 }
		got := odds.Map(walk(t, 10_000, r), convert)
		want := walk(t, 10_000, func(dice rng.Source) int { return convert(r(dice)) })
		if got.String() != want.String() {
			t.Fatalf("got\n%vwant\n%v", got, want)
		}
	})
}

func TestAConditionalChanceStaysWithinItsBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := programs(4).Draw(t, "rule")
		even := func(n int) bool { return n%2 == 0 }
		truth, _ := bruteForce(r)
		maps.DeleteFunc(truth, func(n int, _ *big.Rat) bool { return !even(n) })
		total := new(big.Rat)
		for _, chance := range truth {
			total.Add(total, chance)
		}

		d := walk(t, rapid.IntRange(1, 30).Draw(t, "limit"), r)
		given, err := d.Given(even)
		if errors.Is(err, odds.ErrImpossible) != (d.Exact() && len(truth) == 0) || given.Exact() && !d.Exact() {
			t.Fatalf("got error %v and\n%vfrom\n%v", err, given, d)
		}
		for n, chance := range truth {
			if b := given.ChanceOf(n); !holds(b, chance.Quo(chance, total)) || given.Exact() != d.Exact() {
				t.Fatalf("%d has chance %v, not %v", n, chance, b)
			}
		}
	})
}

func TestASureQuantileIsTheTrueOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, k := programs(4).Draw(t, "rule"), rapid.IntRange(0, 12).Draw(t, "twelfths")
		truth, _ := bruteForce(r)
		want, running := 0, new(big.Rat)
		for _, want = range slices.Sorted(maps.Keys(truth)) {
			if running.Add(running, truth[want]).Cmp(big.NewRat(int64(k), 12)) >= 0 {
				break
			}
		}
		d := walk(t, rapid.IntRange(1, 30).Draw(t, "limit"), r)
		if got, sure := d.Quantile(k, 12); sure && got != want || d.Exact() && !sure {
			t.Fatalf("got %d (sure: %t), want %d, from\n%v", got, sure, want, d)
		}
	})
}

func TestQuantilesAndMeanOfAPartialWalk(t *testing.T) {
	// The rarest row, a tenth, is left unexplored.
	d := walk(t, 2, func(dice rng.Source) int { return rng.Pick(dice, []int{3, 6, 1}) - 1 })
	for k, want := range map[int]bool{-1: false, 0: false, 1: false, 2: true, 3: true, 4: false, 5: true, 9: true, 10: false, 11: false} {
		if _, sure := d.Quantile(k, 10); sure != want {
			t.Errorf("%d tenths: sure is %t", k, sure)
		}
	}
	if mean, exact := odds.Mean(d); exact || !equal(mean, big.NewRat(-1, 3)) {
		t.Errorf("the mean is %v (exact: %t)", mean, exact)
	}
}

func TestTheMeanOfHugeOutcomesIsExact(t *testing.T) {
	d := walk(t, 3, func(dice rng.Source) uint64 { return math.MaxUint64 - rng.Draw[uint64](dice, 3) })
	if mean, _ := odds.Mean(d); !equal(mean, new(big.Rat).SetUint64(math.MaxUint64-1)) {
		t.Errorf("the mean is %v", mean)
	}
}

func TestTheZeroDistributionKnowsNothing(t *testing.T) {
	var d odds.Distribution[int]
	_, exact := odds.Mean(d)
	_, sure := d.Quantile(1, 2)
	given, err := odds.Map(d, func(n int) int { return n }).Given(func(int) bool { return false })
	if got := given.ChanceOf(1).String(); exact || sure || err != nil || got != "0.000000 to 1.000000" {
		t.Errorf("exact %t, sure %t, error %v, chance %s", exact, sure, err, got)
	}
	if got := (odds.Bounds{}).String(); got != "unknown" {
		t.Errorf("zero bounds are %q", got)
	}
}

func TestChangingAFractionLeavesTheDistributionAlone(t *testing.T) {
	d := walk(t, 2, func(dice rng.Source) int { return dice.IntN(3) })
	want := d.String()
	for _, chance := range d.All() {
		chance.SetInt64(7)
		break
	}
	d.Unexplored().SetInt64(7)
	d.ChanceOf(1).Low.SetInt64(7)
	if got := d.String(); got != want {
		t.Errorf("got\n%vwant\n%v", got, want)
	}
}
