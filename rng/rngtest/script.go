package rngtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/rng"
)

// The ways in which a script can fail to match a rule, as [Scripted.Err] reports
// them.
var (
	ErrRanOut = errors.New("rngtest: script ran out")
	ErrMisfit = errors.New("rngtest: value does not fit the die")
)

// Scripted is an [rng.Source] that gives listed results. The zero value has an
// empty script.
type Scripted struct {
	values []int
	rolled int
	spare  rng.Seeded
	err    error
}

// Script returns dice that give the values in order. A value is a result of
// IntN, so it counts from 0: a six on a d6 is 5.
func Script(values ...int) *Scripted { return &Scripted{values: slices.Clone(values)} }

// IntN uses up the next value and returns it. If there is none, or it is not
// from 0 to n-1, IntN rolls a seeded die instead and [Scripted.Err] says so.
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

// Err describes the first roll that the script could not serve, with
// [ErrRanOut] or [ErrMisfit]. It is nil if every roll so far came from the
// script.
func (s *Scripted) Err() error { return s.err }

// Left returns how many values are still unused.
func (s *Scripted) Left() int { return max(len(s.values)-s.rolled, 0) }
