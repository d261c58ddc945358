package odds_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/rng/rngtest"
)

func ExampleOf() {
	// A blow misses one time in four, and otherwise deals 2d3.
	damage, err := odds.Of(context.Background(), 1000, func(dice rng.Source) int {
		if rng.OneIn(dice, 4) {
			return 0
		}
		return rng.Roll(dice, 2, 3)
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(damage)
	// Output:
	// 0   1/4   25.00%  ██████████████████████████████
	// 2  1/12    8.33%  ██████████
	// 3   1/6   16.67%  ████████████████████
	// 4   1/4   25.00%  ██████████████████████████████
	// 5   1/6   16.67%  ████████████████████
	// 6  1/12    8.33%  ██████████
}

// Two duellists take turns until one hits, which may take for ever. The first
// wins with chance 3/5, and a hundred paths come very near to that.
func ExampleOf_reroll() {
	firstWins, _ := odds.Of(context.Background(), 100, func(dice rng.Source) bool {
		first := true
		for !rng.OneIn(dice, 3) {
			first = !first
		}
		return first
	})
	fmt.Println(firstWins.Exact(), firstWins.ChanceOf(true))
	// Output: false 0.599999 to 0.600001
}

type rule = func(rng.Source) int

// A tester is a *testing.T, *testing.B or *rapid.T.
type tester interface {
	Context() context.Context
	Fatal(args ...any)
}

func walk[T comparable](t tester, limit int, rule func(rng.Source) T) odds.Distribution[T] {
	d, err := odds.Of(t.Context(), limit, rule)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// programs makes rules in which each roll decides what is rolled next.
func programs(depth int) *rapid.Generator[rule] {
	return rapid.Custom(func(t *rapid.T) rule {
		n, k := rapid.IntRange(0, 4).Draw(t, "n"), rapid.IntRange(-1, 4).Draw(t, "k")
		weights := rapid.SliceOfN(rapid.IntRange(-1, 2), 0, 4).Draw(t, "weights")
		roll := rapid.SampledFrom([]rule{
			func(dice rng.Source) int { return rng.Die(dice, n) },
			func(dice rng.Source) int { return rng.Roll(dice, 2, min(n, 3)) },
			func(dice rng.Source) int { return rng.Pick(dice, weights) },
			func(dice rng.Source) int { return rng.Lookup(dice, n+2, func(draw int) int { return draw % 3 }) },
			func(dice rng.Source) int { rng.Discard(dice, n); return k },
			func(dice rng.Source) int { return map[bool]int{true: 1}[rng.Below(dice, k, n)] },
		}).Draw(t, "roll")
		if depth == 1 {
			return roll
		}
		next := rapid.SliceOfN(programs(depth-1), 1, 2).Draw(t, "next")
		return func(dice rng.Source) int {
			result := roll(dice)
			if branch := (result + 1) % 3; branch < len(next) {
				result += next[branch](dice)
			}
			return result
		}
	})
}

// bruteForce tries every face of every die with plain dice. It also counts the
// paths.
func bruteForce(r rule) (chances map[int]*big.Rat, paths int) {
	chances = map[int]*big.Rat{}
	var try func(script []int, chance *big.Rat)
	try = func(script []int, chance *big.Rat) {
		dice := rngtest.Record(rngtest.Script(script...))
		outcome := r(dice)
		if len(dice.Rolls) == len(script) {
			if chances[outcome] == nil {
				chances[outcome] = new(big.Rat)
			}
			chances[outcome].Add(chances[outcome], chance)
			paths++
			return
		}
		sides := dice.Rolls[len(script)].Sides
		for face := range sides {
			try(append(script, face), new(big.Rat).Quo(chance, big.NewRat(int64(sides), 1)))
		}
	}
	try(nil, big.NewRat(1, 1))
	return chances, paths
}

func equal(a, b *big.Rat) bool { return a.Cmp(b) == 0 }

func holds(b odds.Bounds, truth *big.Rat) bool {
	return b.Low.Cmp(truth) <= 0 && truth.Cmp(b.High) <= 0
}

func TestAWalkEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := programs(4).Draw(t, "rule")
		want, paths := bruteForce(r)
		d := walk(t, paths, r)
		if !d.Exact() || !maps.EqualFunc(maps.Collect(d.All()), want, equal) {
			t.Fatalf("got\n%vwant %v", d, want)
		}
	})
}

func TestAWalkCutShortStatesWhatIsLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := programs(4).Draw(t, "rule")
		want, _ := bruteForce(r)
		d := walk(t, rapid.IntRange(1, 12).Draw(t, "limit"), r)
		sum := d.Unexplored()
		for _, chance := range d.All() {
			sum.Add(sum, chance)
		}
		if !equal(sum, big.NewRat(1, 1)) {
			t.Fatalf("chances add up to %v", sum)
		}
		for outcome, truth := range want {
			if b := d.ChanceOf(outcome); !holds(b, truth) {
				t.Fatalf("%d has chance %v, outside %v", outcome, truth, b)
			}
		}
	})
}

func TestTheLikeliestBranchesComeFirst(t *testing.T) {
	r := func(dice rng.Source) int {
		if rng.OneIn(dice, 5) {
			return -1
		}
		return rng.Pick(dice, []int{1, 5, 0, 14})
	}
	for i, left := range []int64{44, 24, 4, 0} {
		if got := walk(t, i+1, r).Unexplored(); !equal(got, big.NewRat(left, 100)) {
			t.Errorf("%d paths leave %v, want %d%%", i+1, got, left)
		}
	}
}

func TestLongAndUnlikelyPathsAreExact(t *testing.T) {
	d := walk(t, 201, func(dice rng.Source) (wins int) {
		for wins < 200 && rng.Below(dice, 3, 1000) {
			wins++
		}
		return wins
	})
	want := big.NewRat(1, 1)
	for range 200 {
		want.Mul(want, big.NewRat(3, 1000))
	}
	if got := d.ChanceOf(200); !d.Exact() || !equal(got.Low, want) {
		t.Errorf("200 wins have chance %v", got)
	}
}

func TestEveryWalkEnds(t *testing.T) {
	forever := func(roll func(rng.Source)) rule {
		return func(dice rng.Source) int {
			for {
				roll(dice)
			}
		}
	}
	d6 := forever(func(dice rng.Source) { dice.IntN(6) })
	for name, c := range map[string]struct {
		rule        rule
		least, most float64 // unexplored
	}{
		"d6 for ever":        {d6, 1, 1},
		"d1 for ever":        {forever(func(dice rng.Source) { dice.IntN(1) }), 1, 1},
		"discards for ever":  {forever(func(dice rng.Source) { rng.Discard(dice, 6) }), 1, 1},
		"sure pick for ever": {forever(func(dice rng.Source) { rng.Pick(dice, []int{0, 3}) }), 1, 1},
		"long odds for ever": {forever(func(dice rng.Source) { rng.OneIn(dice, math.MaxInt) }), 1, 1},
		"huge die":           {func(dice rng.Source) int { return dice.IntN(math.MaxInt) }, 0.99, 1},
		"huge sum":           {func(dice rng.Source) int { return rng.Roll(dice, math.MaxInt, math.MaxInt) }, 1, 1},
		"huge table": {func(dice rng.Source) int {
			return rng.Lookup(dice, math.MaxInt, func(draw int) int { return draw })
		}, 0.99, 1},
		"one face in four for ever": {func(dice rng.Source) int {
			if dice.IntN(4) == 0 {
				return d6(dice)
			}
			return 0
		}, 0.25, 0.25},
		"swallows the stop": {func(dice rng.Source) int {
			defer func() { _ = recover() }()
			return d6(dice)
		}, 1, 1},
		"rerolls a plain die": {func(dice rng.Source) (n int) {
			for dice.IntN(3) != 2 {
				n++
			}
			return n
		}, 0.001, 0.03},
		"rerolls at long odds": {func(dice rng.Source) (n int) {
			for !rng.OneIn(dice, 1<<30) {
				n++
			}
			return n % 2
		}, 0.99, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if got, _ := walk(t, 1000, c.rule).Unexplored().Float64(); got < c.least || got > c.most {
				t.Errorf("%v is unexplored, want %v to %v", got, c.least, c.most)
			}
		})
	}
}

func TestTheCommonDenominatorIsBounded(t *testing.T) {
	d := walk(t, 4000, func(dice rng.Source) bool { return rng.OneIn(dice, 1<<30+dice.IntN(2000)) })
	if size := d.ChanceOf(true).Low.Denom().BitLen(); d.Exact() || size > 1<<14 || size < 1<<13 {
		t.Errorf("exact: %t, with a denominator of %d bits", d.Exact(), size)
	}
}

func TestARuleWithAMemoryIsAnError(t *testing.T) {
	for name, r := range map[string]func(dice rng.Source, run int) int{
		"other outcome": func(_ rng.Source, run int) int { return run },
		"other die":     func(dice rng.Source, run int) int { dice.IntN(2 + run); return 0 },
		"other weights": func(dice rng.Source, run int) int { rng.Below(dice, 1+run%2, 5); return 0 },
		"more dice":     func(dice rng.Source, run int) int { rng.Roll(dice, min(run, 1), 6); return 0 },
		"fewer dice":    func(dice rng.Source, run int) int { rng.Roll(dice, 1-run, 6); return 0 },
		"slow drift":    func(dice rng.Source, run int) int { return dice.IntN(20) + run/30 },
	} {
		run := -1
		d, err := odds.Of(t.Context(), 100, func(dice rng.Source) int { run++; return r(dice, run) })
		if !errors.Is(err, odds.ErrNondeterministic) || !equal(d.Unexplored(), big.NewRat(1, 1)) {
			t.Errorf("%s: got error %v and\n%v", name, err, d)
		}
	}
}

func TestNonsenseIsInvalid(t *testing.T) {
	branch := func(weights ...int) func(rng.Source) any {
		return func(dice rng.Source) any { return dice.(rng.Brancher).Branch(weights) }
	}
	for name, c := range map[string]struct {
		limit int
		rule  func(rng.Source) any
	}{
		"no rule":         {1, nil},
		"no limit":        {0, branch(1)},
		"NaN":             {1, func(rng.Source) any { return math.NaN() }},
		"slice":           {1, func(rng.Source) any { return []int{1} }},
		"no weight":       {1, branch(0)},
		"negative weight": {1, branch(2, -1)},
		"too much weight": {1, branch(math.MaxInt, 1)},
	} {
		if _, err := odds.Of(t.Context(), c.limit, c.rule); !errors.Is(err, odds.ErrInvalid) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestACancelledWalkKeepsWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	d, err := odds.Of(ctx, math.MaxInt, func(dice rng.Source) int {
		face := dice.IntN(100)
		if face == 9 {
			cancel()
		}
		return face
	})
	if !errors.Is(err, context.Canceled) || !equal(d.Unexplored(), big.NewRat(9, 10)) {
		t.Errorf("got error %v with %v unexplored", err, d.Unexplored())
	}
}

func TestARulesOwnPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "bug" {
			t.Errorf("recovered %v", got)
		}
	}()
	walk(t, 10, func(rng.Source) int { panic("bug") })
}

func BenchmarkOf(b *testing.B) {
	sum := func(n, sides int) rule {
		return func(dice rng.Source) (sum int) {
			for range n {
				sum += dice.IntN(sides)
			}
			return sum
		}
	}
	for _, c := range []struct {
		name  string
		paths int
		rule  rule
	}{
		{"4d20", 160_000, sum(4, 20)},
		{"7d6", 279_936, sum(7, 6)},
		{"16d2", 65_536, sum(16, 2)},
		{"helpers", 11 * 15 * 2 * 100, func(dice rng.Source) int {
			return rng.Roll(dice, 2, 6) + rng.Luck(dice, 15, 7) + rng.Die(dice, 100)
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if !walk(b, c.paths, c.rule).Exact() {
					b.Fatal("paths are left")
				}
			}
			b.ReportMetric(float64(c.paths)*float64(b.N)/b.Elapsed().Seconds(), "paths/s")
		})
	}
}
