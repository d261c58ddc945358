package shared

import (
	"math"
	"math/bits"
)

// These work on numbers that the game supplies, which may be as large as an int. No argument may be
// negative. A result that an int cannot hold is math.MaxInt.

// Add returns a+b.
func Add(a, b int) int { return a + min(b, math.MaxInt-a) }

// Scale returns n*times/over, rounded down.
func Scale(n, times, over int) int {
	high, low := bits.Mul(uint(n), uint(times))
	if high >= uint(over) {
		return math.MaxInt
	}
	scaled, _ := bits.Div(high, low, uint(over))
	return int(min(scaled, math.MaxInt))
}
