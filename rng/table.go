package rng

import (
	"slices"

	"golang.org/x/exp/constraints"
)

// Pick returns an index into weights, with a chance in proportion to the weight
// there. It draws once from the total and takes the first index at which the
// running total exceeds the draw. If no weight is positive, it rolls nothing
// and returns -1.
func Pick[W constraints.Integer](dice Source, weights []W) int {
	total := 0
	for _, w := range weights {
		total += int(max(w, 0))
	}
	if total <= 0 {
		return -1
	}
	if b, ok := dice.(Brancher); ok {
		branches := make([]int, len(weights))
		for i, w := range weights {
			branches[i] = int(max(w, 0))
		}
		return b.Branch(branches)
	}
	left := Draw(dice, total)
	return slices.IndexFunc(weights, func(w W) bool {
		left -= int(max(w, 0))
		return left < 0
	})
}

// Lookup draws from n and returns what table makes of the draw. Draws with the
// same result are one branch, so table must have no side effects.
func Lookup[T comparable](dice Source, n int, table func(draw int) T) T {
	b, ok := dice.(Brancher)
	if !ok || n < 1 {
		return table(Draw(dice, n))
	}
	var (
		results []T
		weights []int
	)
	for draw := range n {
		result := table(draw)
		i := slices.Index(results, result)
		if i < 0 {
			i, results, weights = len(results), append(results, result), append(weights, 0)
		}
		weights[i]++
	}
	return results[b.Branch(weights)]
}
