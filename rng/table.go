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
	total, ordinary := quickTotal(weights)
	if _, branches := brancher(dice); branches || !ordinary {
		return pickWithCare(dice, weights)
	}
	if total == 0 {
		return -1
	}
	left, i := Draw(dice, total), 0
	for w := weights; len(w) >= 4; w = w[4:] {
		a := left - int(w[0])
		b := a - int(w[1])
		c := b - int(w[2])
		if left = c - int(w[3]); left < 0 {
			// Each sign adds 0 or -1, which spares a branch that no CPU could predict.
			return i + 3 + a>>31 + b>>31 + c>>31
		}
		i += 4
	}
	for ; left >= int(weights[i]); i++ {
		left -= int(weights[i])
	}
	return i
}

// quickTotal adds weights four at a time, without a test for each. The total is
// right if they are ordinary: none negative, and too small to overflow an int.
func quickTotal[W constraints.Integer](weights []W) (total int, ordinary bool) {
	var sum, ceiling uint64
	w := weights
	for ; len(w) >= 4; w = w[4:] {
		a, b, c, d := uint64(w[0]), uint64(w[1]), uint64(w[2]), uint64(w[3])
		sum += a + b + c + d
		ceiling |= a | b | c | d
	}
	for _, weight := range w {
		sum += uint64(weight)
		ceiling |= uint64(weight)
	}
	return int(sum), ceiling|uint64(len(weights))|sum <= math.MaxInt32
}

// pickWithCare is [Pick] for any dice and any weights.
func pickWithCare[W constraints.Integer](dice Source, weights []W) int {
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
	if b, ok := brancher(dice); ok {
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
	b, ok := brancher(dice)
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
