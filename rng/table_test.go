package rng_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
)

func ExamplePick() {
	loot, weights := []string{"lamp", "scroll", "spellbook"}, []int{1, 16, 4}
	fmt.Println("You find a", loot[rng.Pick(rng.New(42), weights)])
	// Output: You find a scroll
}

func ExampleLookup() {
	mood := rng.Lookup(rng.New(42), 100, func(draw int) string {
		if draw < 80 {
			return "grateful"
		}
		return "furious"
	})
	fmt.Println("The djinni is", mood)
	// Output: The djinni is grateful
}

func TestPickGivesEachRowItsRunOfFaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		least := rapid.Int8Range(-1, 0).Draw(t, "least")
		weights := rapid.SliceOfN(rapid.Int8Range(least, 9), 0, 50).Draw(t, "weights")
		var rows []int
		for row, w := range weights {
			rows = append(rows, slices.Repeat([]int{row}, int(max(w, 0)))...)
		}
		for face, want := range rows {
			dice := rngtest.Record(rngtest.Script(face))
			got := rng.Pick(dice, weights)
			if got != want || !slices.Equal(dice.Rolls, []rngtest.Roll{{Sides: len(rows), Value: face}}) {
				t.Fatalf("picked %d with %v, want %d", got, dice.Rolls, want)
			}
		}
		d := chances(t, func(dice rng.Source) int { return rng.Pick(dice, weights) })
		for row, w := range weights {
			expectChance(t, d, row, int(max(w, 0)), max(len(rows), 1))
		}
	})
}

func TestPickRollsNothingWithoutAUsableTotal(t *testing.T) {
	dice := rngtest.Script()
	for _, weights := range [][]int64{nil, {0, 0}, {-3}, {math.MaxInt, 1}, {math.MaxInt64, math.MaxInt64, 2, 5}} {
		if got := rng.Pick(dice, weights); got != -1 || dice.Err() != nil {
			t.Errorf("%v: picked %d (%v)", weights, got, dice.Err())
		}
	}
}

func TestPickTakesTheLargestTotal(t *testing.T) {
	if got := rng.Pick(rngtest.Script(math.MaxInt-1), []uint{math.MaxInt - 1, 1}); got != 1 {
		t.Errorf("the last face picked %d", got)
	}
}

func TestLookupGivesAResultTheChanceOfItsDraws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := rapid.SliceOfN(rapid.IntRange(0, 3), 1, 30).Draw(t, "table")
		d := chances(t, func(dice rng.Source) int {
			return rng.Lookup(dice, len(table), func(draw int) int { return table[draw] })
		})
		var counts [4]int
		for _, result := range table {
			counts[result]++
		}
		for result, count := range counts {
			expectChance(t, d, result, count, len(table))
		}
	})
}

func TestHelpersDoNotAllocateForPlainDice(t *testing.T) {
	dice, weights := rng.Source(rng.New(1)), []int{3, 1, 4, 1, 5}
	allocations := testing.AllocsPerRun(10, func() {
		rng.Pick(dice, weights)
		rng.Lookup(dice, 5, func(draw int) int { return weights[draw] })
		rng.Luck(dice, 15, rng.Roll(dice, 2, 6))
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkPick(b *testing.B) {
	dice, weights := rng.Source(rng.New(1)), make([]int, 44)
	for i := range weights {
		weights[i] = rng.Die(dice, 45)
	}
	b.ReportAllocs()
	b.ResetTimer()
	for range b.N {
		rng.Pick(dice, weights)
	}
}
