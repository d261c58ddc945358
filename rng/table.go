package rng

import (
	"math"

	"golang.org/x/exp/constraints"
)

// Pick returns a random index into weights. The chance of each index is in proportion to its
// weight, and a negative weight counts as 0.
//
// Pick draws one number below the sum of the weights, and returns the first index at which the
// running sum exceeds it. If no weight is positive, or the sum overflows an int, Pick rolls nothing
// and returns -1.
func Pick[W constraints.Integer](dice Source, weights []W) int {
	total := 0
	for _, w := range weights {
		if uint64(max(w, 0)) > uint64(math.MaxInt-total) {
			return -1
		}
		total += int(max(w, 0))
	}
	if total == 0 {
		return -1
	}
	if b, ok := branching(dice); ok {
		branches := make([]int, len(weights))
		for i, w := range weights {
			branches[i] = int(max(w, 0))
		}
		return branch(b, branches)
	}
	i := -1
	for left := Draw(dice, total); left >= 0; left -= int(max(weights[i], 0)) {
		i++
	}
	return i
}

// Lookup draws a number from 0 to n-1, passes it to table, and returns the result. Use it for a
// table such as "0 to 2: a wish, 3 to 9: nothing".
//
// The table function must have no side effects. For a [Brancher], Lookup calls it with every number
// to learn which ones have the same result.
func Lookup[T comparable](dice Source, n int, table func(draw int) T) T {
	b, ok := branching(dice)
	if !ok || n < 1 || n > widestMerge {
		return table(Draw(dice, n))
	}
	var (
		results []T
		weights []int
		places  = map[T]int{}
		place   int
	)
	for draw := range n {
		// Tables mostly come in runs, which need no search.
		if result := table(draw); draw == 0 || result != results[place] {
			if place, ok = places[result]; !ok {
				place = len(results)
				places[result], results, weights = place, append(results, result), append(weights, 0)
			}
		}
		weights[place]++
	}
	return results[branch(b, weights)]
}
