package rng

import (
	"math"

	"golang.org/x/exp/constraints"
)

// Pick returns an index into weights, with a chance in proportion to the weight
// there. It draws once from the total and takes the first index at which the
// running total exceeds the draw. A negative weight counts as 0. If no weight is
// positive, or the total is too much for an int, it rolls nothing and returns -1.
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

// Lookup draws from n and returns what table makes of the draw. Draws with the
// same result are one branch, so table must have no side effects.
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
