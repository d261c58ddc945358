package rng

import (
	"math"

	"golang.org/x/exp/constraints"
)

// Draw returns a random number from 0 to n-1. It calls the dice even if n is 1. An n that is too
// large for an int counts as [math.MaxInt].
func Draw[N constraints.Integer](dice Source, n N) N {
	if n < 1 || absent(dice) {
		return 0
	}
	sides := int(min(uint64(n), math.MaxInt))
	return N(nearest(dice.IntN(sides), sides))
}

// Die rolls one die, and returns a number from 1 to sides.
func Die[N constraints.Integer](dice Source, sides N) N {
	if sides < 1 {
		return 0
	}
	return 1 + Draw(dice, sides)
}

// Roll rolls n dice and returns their sum. Roll(dice, 2, 6) is two six-sided dice, or "2d6".
func Roll[N constraints.Integer](dice Source, n int, sides N) N {
	if sides < 1 {
		return 0
	}
	if b, ok := branching(dice); ok && n > 1 && sides > 1 && uint64(sides) <= widestMerge {
		return N(branchSum(b, n, int(sides)))
	}
	var sum N
	for range n {
		sum += 1 + Draw(dice, sides)
	}
	return sum
}

// branchSum rolls a few dice at a time and offers each handful as one branch a
// total. A handful is small enough for its weights to fit a 32-bit int.
func branchSum(b Brancher, n, sides int) int {
	const mostWays = 1 << 30
	sum := 0
	for n > 0 {
		handful := 1
		for ways := sides; handful < n && ways <= mostWays/sides; ways *= sides {
			handful++
		}
		sum += handful + branch(b, waysToTotal(handful, sides))
		n -= handful
	}
	return sum
}

// waysToTotal returns in how many ways n dice make each total, from the least.
func waysToTotal(n, sides int) []int {
	ways := make([]int, n*(sides-1)+1)
	ways[0] = 1
	for range n {
		// One more die turns each count into the sum of the last sides counts,
		// which is the difference of two running totals.
		for i := 1; i < len(ways); i++ {
			ways[i] += ways[i-1]
		}
		for i := len(ways) - 1; i >= sides; i-- {
			ways[i] -= ways[i-sides]
		}
	}
	return ways
}

// OneIn returns true one time in n. It is true when [Draw] gives 0.
func OneIn(dice Source, n int) bool { return Below(dice, 1, n) }

// Below returns true k times in n. It is true when [Draw] gives less than k. It calls the dice even
// if k makes the answer certain.
func Below(dice Source, k, n int) bool {
	b, ok := branching(dice)
	switch {
	case !ok:
		return Draw(dice, n) < k
	case k <= 0 || k >= n:
		// A die with one side does not branch, yet lets a walker see an endless loop.
		Draw(dice, min(n, 1))
		return k > 0
	}
	return b.Below(k, n)
}

// Discard rolls a die with n sides and ignores the result. Use it to stay in step with another
// program that makes such a roll.
func Discard(dice Source, n int) { Below(dice, 0, n) }
