// Package sample makes up rulesets, heroes, items and monsters for tests. Every choice is
// a roll, so the same code serves rapid, a fuzzer's bytes and seeded dice. Lower rolls make
// plainer values, which is what lets a failure shrink.
package sample

import "github.com/inkwick/inkwick/rng"

// One returns one of the values.
func One[T any](dice rng.Source, values ...T) T { return values[rng.Draw(dice, len(values))] }

// Rarely is true one time in n, on the highest face.
func Rarely(dice rng.Source, n int) bool { return rng.Draw(dice, n) == n-1 }

// Some returns each of the values one time in n.
func Some[T any](dice rng.Source, n int, values ...T) (some []T) {
	for _, value := range values {
		if Rarely(dice, n) {
			some = append(some, value)
		}
	}
	return some
}

// Around returns a number within reach of zero.
func Around(dice rng.Source, reach int) int {
	n := rng.Draw(dice, 2*reach+1)
	if n%2 == 0 {
		return -n / 2
	}
	return n/2 + 1
}
