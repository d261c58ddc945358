package rngtest

import "github.com/inkwick/inkwick/rng"

// A Roll is one call of IntN.
type Roll struct {
	Sides int // the argument
	Value int // the result, from 0 to Sides-1
}

// A Recorder is an [rng.Source] that notes the rolls of another. The zero value
// rolls as rng.New(0) does.
type Recorder struct {
	// Rolls holds the rolls so far, oldest first. Set it to nil to start afresh.
	Rolls []Roll

	dice rng.Source
}

// Record returns dice that roll with the given ones, or as rng.New(0) does if
// those are nil.
func Record(dice rng.Source) *Recorder { return &Recorder{dice: dice} }

// IntN rolls, notes the roll and returns its result.
func (r *Recorder) IntN(n int) int {
	if r.dice == nil {
		r.dice = rng.New(0)
	}
	value := r.dice.IntN(n)
	r.Rolls = append(r.Rolls, Roll{Sides: n, Value: value})
	return value
}

// Values returns the results so far. Given to [Script], they repeat the run.
func (r *Recorder) Values() []int {
	values := make([]int, len(r.Rolls))
	for i, roll := range r.Rolls {
		values[i] = roll.Value
	}
	return values
}
