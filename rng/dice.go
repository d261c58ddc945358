package rng

import "golang.org/x/exp/constraints"

// Draw returns a number from 0 to n-1. A die with one side is still rolled.
func Draw[N constraints.Integer](dice Source, n N) N {
	if n < 1 {
		return 0
	}
	return N(min(max(dice.IntN(int(n)), 0), int(n)-1))
}

// Die returns a number from 1 to sides.
func Die[N constraints.Integer](dice Source, sides N) N {
	if sides < 1 {
		return 0
	}
	return 1 + Draw(dice, sides)
}

// Roll returns the sum of n dice: Roll(dice, 2, 6) is 2d6.
func Roll[N constraints.Integer](dice Source, n int, sides N) N {
	if b, ok := dice.(Brancher); ok && sides > 1 {
		return N(branchSum(b, n, int(sides)))
	}
	var sum N
	for range n {
		sum += Die(dice, sides)
	}
	return sum
}

// branchSum rolls a few dice at a time and offers each handful as one branch a
// total. A handful is small enough for its weights to fit a 32-bit int.
func branchSum(b Brancher, n, sides int) int {
	const mostWays = 1 << 30
	sum := 0
	for n > 0 {
		handful, ways, weights := 0, 1, []int{1}
		for handful < n && (handful == 0 || ways <= mostWays/sides) {
			next := make([]int, len(weights)+sides-1)
			for total, w := range weights {
				for face := range sides {
					next[total+face] += w
				}
			}
			handful, ways, weights = handful+1, ways*sides, next
		}
		sum += handful + b.Branch(weights)
		n -= handful
	}
	return sum
}

// OneIn reports whether a draw of n gives 0.
func OneIn(dice Source, n int) bool { return Below(dice, 1, n) }

// Below reports whether a draw of n is less than k. The die is rolled even if k
// leaves no doubt.
func Below(dice Source, k, n int) bool {
	b, ok := dice.(Brancher)
	switch {
	case !ok:
		return Draw(dice, n) < k
	case k <= 0 || k >= n:
		return k > 0
	}
	return b.Below(k, n)
}

// Discard draws from n and ignores the result. It keeps a stream in step with a
// game that rolls a die to no effect.
func Discard(dice Source, n int) { Below(dice, 0, n) }
