package rng_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/rng/rngtest"
)

func ExampleDraw() {
	labels := []string{"ZELGO MER", "JUYED AWK YACC", "NR 9"}
	fmt.Println(labels[rng.Draw(rng.New(42), len(labels))])
	// Output: NR 9
}

func ExampleDie() {
	type turns int16
	const longestNap turns = 25
	fmt.Println("You sleep for", rng.Die(rng.New(42), longestNap), "turns.")
	// Output: You sleep for 19 turns.
}

func ExampleRoll() {
	fmt.Println("The blast deals", rng.Roll(rng.New(42), 2, 6)+1, "damage.")
	// Output: The blast deals 7 damage.
}

func ExampleOneIn() {
	dice, rubs := rng.New(42), 1
	for !rng.OneIn(dice, 3) {
		rubs++
	}
	fmt.Println("A djinni appears after", rubs, "rubs.")
	// Output: A djinni appears after 2 rubs.
}

func ExampleBelow() {
	if rng.Below(rng.New(42), 90, 100) {
		fmt.Println("The cloak's 90% ward holds.")
	}
	// Output: The cloak's 90% ward holds.
}

// A port stays in step with an original that rolls a d20 and ignores it.
func ExampleDiscard() {
	original, port := rng.New(42), rng.New(42)
	rng.Die(original, 20)
	rng.Discard(port, 20)
	fmt.Println(rng.Die(original, 100), rng.Die(port, 100))
	// Output: 16 16
}

// plain hides all of a Brancher but IntN.
type plain struct{ rng.Source }

// A tester is a *testing.T or *rapid.T.
type tester interface {
	Context() context.Context
	Fatalf(format string, args ...any)
}

// chances returns a rule's distribution, which must be the same whether the
// helpers have a Brancher or plain dice.
func chances[T comparable](t tester, rule func(rng.Source) T) odds.Distribution[T] {
	const limit = 10_000
	merged, err := odds.Of(t.Context(), limit, rule)
	if err != nil || !merged.Exact() {
		t.Fatalf("with a Brancher: %v\n%v", err, merged)
	}
	rolled, err := odds.Of(t.Context(), limit, func(dice rng.Source) T { return rule(plain{dice}) })
	equal := func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }
	if err != nil || !maps.EqualFunc(maps.Collect(merged.All()), maps.Collect(rolled.All()), equal) {
		t.Fatalf("a Brancher gets\n%vbut plain dice (error %v)\n%v", merged, err, rolled)
	}
	return merged
}

// expectChance takes the chance as k in n.
func expectChance[T comparable](t tester, d odds.Distribution[T], outcome T, k, n int) {
	if got := d.ChanceOf(outcome).Low; got.Cmp(big.NewRat(int64(k), int64(n))) != 0 {
		t.Fatalf("%v has chance %v, want %d/%d", outcome, got, k, n)
	}
}

func TestWhatPlainDiceAreAsked(t *testing.T) {
	type dice = rng.Source
	for name, c := range map[string]struct {
		roll   func(dice) any
		script []int
		sides  []int
		want   any
	}{
		"draw":          {func(d dice) any { return rng.Draw(d, 6) }, []int{4}, []int{6}, 4},
		"draw 1":        {func(d dice) any { return rng.Draw(d, 1) }, []int{0}, []int{1}, 0},
		"draw 0":        {func(d dice) any { return rng.Draw(d, 0) }, nil, nil, 0},
		"draw too wide": {func(d dice) any { return rng.Draw[uint64](d, math.MaxUint64) }, []int{3}, []int{math.MaxInt}, uint64(3)},
		"die":           {func(d dice) any { return rng.Die[uint8](d, 255) }, []int{254}, []int{255}, uint8(255)},
		"no die":        {func(d dice) any { return rng.Die(d, -1) }, nil, nil, 0},
		"roll":          {func(d dice) any { return rng.Roll(d, 3, 4) }, []int{0, 3, 1}, []int{4, 4, 4}, 7},
		"roll no dice":  {func(d dice) any { return rng.Roll(d, -1, 4) }, nil, nil, 0},
		"roll no sides": {func(d dice) any { return rng.Roll(d, 3, 0) }, nil, nil, 0},
		"one in":        {func(d dice) any { return rng.OneIn(d, 3) }, []int{0}, []int{3}, true},
		"not one in":    {func(d dice) any { return rng.OneIn(d, 3) }, []int{1}, []int{3}, false},
		"below":         {func(d dice) any { return rng.Below(d, 2, 5) }, []int{1}, []int{5}, true},
		"not below":     {func(d dice) any { return rng.Below(d, 2, 5) }, []int{2}, []int{5}, false},
		"surely below":  {func(d dice) any { return rng.Below(d, 9, 5) }, []int{4}, []int{5}, true},
		"discard":       {func(d dice) any { rng.Discard(d, 7); return nil }, []int{3}, []int{7}, nil},
		"lookup":        {func(d dice) any { return rng.Lookup(d, 9, func(i int) int { return -i }) }, []int{8}, []int{9}, -8},
		"little luck":   {func(d dice) any { return rng.Luck(d, 15, -1) }, []int{7}, []int{15}, 7},
		"good luck":     {func(d dice) any { return rng.Luck(d, 15, 13) }, []int{7, 1}, []int{15, 41}, 3},
		"idle luck":     {func(d dice) any { return rng.Luck(d, 15, 13) }, []int{7, 0}, []int{15, 41}, 7},
		"bad luck":      {func(d dice) any { return rng.Luck(d, 15, -5) }, []int{7, 1}, []int{15, 39}, 9},
		"no old luck":   {func(d dice) any { return rng.OldLuck(d, 15, 0) }, []int{7}, []int{15}, 7},
		"old luck -5":   {func(d dice) any { return rng.OldLuck(d, 15, -5) }, []int{7, 1}, []int{15, 55}, 8},
		"old luck -6":   {func(d dice) any { return rng.OldLuck(d, 15, -6) }, []int{7, 1}, []int{15, 56}, 13},
	} {
		d := rngtest.Record(rngtest.Script(c.script...))
		got := c.roll(d)
		if got != c.want || !slices.EqualFunc(d.Rolls, c.sides, func(r rngtest.Roll, n int) bool { return r.Sides == n }) {
			t.Errorf("%s: got %v from %v, want %v from dice of %v", name, got, d.Rolls, c.want, c.sides)
		}
	}
}

func TestEachFaceOfADieIsAsLikely(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sides := rapid.IntRange(1, 20).Draw(t, "sides")
		face := rapid.IntRange(1, sides).Draw(t, "face")
		expectChance(t, chances(t, func(dice rng.Source) int { return rng.Die(dice, sides) }), face, 1, sides)
	})
}

func TestBelowHasChanceKInN(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		k, n := rapid.IntRange(-2, 12).Draw(t, "k"), rapid.IntRange(-1, 10).Draw(t, "n")
		d := chances(t, func(dice rng.Source) bool { return rng.Below(dice, k, n) })
		sides := max(n, 1)
		expectChance(t, d, true, min(max(k, 0), sides), sides)
	})
}

func TestARollAveragesItsDice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, sides := rapid.IntRange(0, 4).Draw(t, "n"), rapid.IntRange(1, 6).Draw(t, "sides")
		mean, _ := odds.Mean(chances(t, func(dice rng.Source) int { return rng.Roll(dice, n, sides) }))
		if mean.Cmp(big.NewRat(int64(n*(sides+1)), 2)) != 0 {
			t.Fatalf("the mean is %v", mean)
		}
	})
}

func TestManyDiceTakeFewPaths(t *testing.T) {
	d, err := odds.Of(t.Context(), 3000, func(dice rng.Source) int { return rng.Roll(dice, 20, 6) })
	if mean, exact := odds.Mean(d); err != nil || !exact || mean.RatString() != "70" {
		t.Errorf("20d6 averages %v (exact: %t, error %v)", mean, exact, err)
	}
	if got := d.ChanceOf(120).String(); got != "1/3656158440062976" {
		t.Errorf("twenty sixes have chance %s, want 1 in 6 to the 20th", got)
	}
}

// BenchmarkReference is the unit in which speeds compare across machines: one
// step of xorshift64. The others loop as it does, since b.Loop itself takes a
// good part of a roll's time.
func BenchmarkReference(b *testing.B) {
	x := uint64(1)
	for range b.N {
		x ^= x << 13
		x ^= x >> 7
		x ^= x << 17
	}
	if x == 0 {
		b.Fatal("xorshift reached 0")
	}
}

func BenchmarkDraw(b *testing.B) {
	dice := rng.Source(rng.New(1))
	for range b.N {
		rng.Draw(dice, 20)
	}
}

func BenchmarkOneIn(b *testing.B) {
	dice := rng.Source(rng.New(1))
	for range b.N {
		rng.OneIn(dice, 20)
	}
}

func BenchmarkRoll(b *testing.B) {
	dice := rng.Source(rng.New(1))
	for range b.N {
		rng.Roll(dice, 2, 6)
	}
}
