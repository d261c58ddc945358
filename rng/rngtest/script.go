package rngtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/rng"
)

// [Scripted.Err] returns these errors when a script does not match the rolls that a rule makes.
var (
	// ErrRanOut means that the rule rolled more often than the script has values.
	ErrRanOut = errors.New("rngtest: script ran out")
	// ErrMisfit means that a value was out of range for the die that the rule rolled.
	ErrMisfit = errors.New("rngtest: value does not fit the die")
)

// Scripted is an [rng.Source] that returns results from a list. The zero value has an empty list.
type Scripted struct {
	values []int
	rolled int
	spare  rng.Seeded
	err    error
}

// Script returns dice that give the values in order. Each value is a result of IntN, so it counts
// from 0: for a six on a six-sided die, write 5.
func Script(values ...int) *Scripted { return &Scripted{values: slices.Clone(values)} }

// IntN returns the next value. If none is left, or the value is not from 0 to n-1, IntN rolls
// seeded dice instead, and [Scripted.Err] reports that.
func (s *Scripted) IntN(n int) int {
	s.rolled++
	if s.rolled <= len(s.values) {
		value := s.values[s.rolled-1]
		if 0 <= value && value < n {
			return value
		}
		if s.err == nil {
			s.err = fmt.Errorf("%w: roll %d is from 0 to %d, not %d", ErrMisfit, s.rolled, n-1, value)
		}
	} else if s.err == nil {
		s.err = fmt.Errorf("%w: roll %d, from 0 to %d, has no value", ErrRanOut, s.rolled, n-1)
	}
	return s.spare.IntN(n)
}

// Err returns an [ErrRanOut] or [ErrMisfit] that describes the first roll for which the script had
// no valid value. It returns nil if every roll so far came from the script.
func (s *Scripted) Err() error { return s.err }

// Left returns how many values are still unused.
func (s *Scripted) Left() int { return max(len(s.values)-s.rolled, 0) }
