package rngtest

import (
	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/rng"
)

// A Roll is the record of one call of IntN.
type Roll struct {
	Sides int // the argument
	Value int // the result, from 0 to Sides-1
}

// A Recorder is an [rng.Source] that passes each roll on to other dice, and keeps a record of it.
// The zero value rolls as rng.New(0) does.
type Recorder struct {
	// Rolls holds the rolls so far, oldest first. Set it to nil to clear the record.
	Rolls []Roll

	dice rng.Source
}

// Record returns a Recorder for the given dice. If they are nil, it uses rng.New(0).
func Record(dice rng.Source) *Recorder { return &Recorder{dice: dice} }

// IntN rolls the dice, records the roll, and returns its result.
func (r *Recorder) IntN(n int) int {
	if flow.IsNil(r.dice) {
		r.dice = rng.New(0)
	}
	value := r.dice.IntN(n)
	r.Rolls = append(r.Rolls, Roll{Sides: n, Value: value})
	return value
}

// Values returns the results of the rolls so far. Pass them to [Script] to repeat the run.
func (r *Recorder) Values() []int {
	values := make([]int, len(r.Rolls))
	for i, roll := range r.Rolls {
		values[i] = roll.Value
	}
	return values
}
