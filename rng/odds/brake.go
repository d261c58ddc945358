package odds

import (
	"errors"
	"fmt"

	"github.com/inkwick/inkwick/rng"
)

// errBraked is seen only by a rule that recovers panics, or keeps its dice.
var errBraked = errors.New("odds: the dice have stopped this run")

// A brake lets dice stop the rule that rolls them.
type brake struct {
	pulled bool
	cause  error // nil if the run is merely set aside
}

// pull does not return.
func (b *brake) pull(cause error) {
	if !b.pulled {
		b.pulled, b.cause = true, cause
	}
	panic(errBraked)
}

// play runs a rule. The outcome means nothing if the brake was pulled.
func play[T comparable](rule func(rng.Source) T, dice rng.Source, b *brake) T {
	defer func() {
		// The flag decides, not the panic's value: a rule may wrap that, and a
		// panic of its own keeps its stack by never being recovered.
		if b.pulled {
			_ = recover()
		}
	}()
	return rule(dice)
}

// checkOutcome refuses a NaN, and an interface that holds a slice, map or
// function: neither can be told apart from other outcomes.
func checkOutcome[T comparable](outcome T) (err error) {
	equal := false
	defer func() {
		if !equal {
			_ = recover()
			err = fmt.Errorf("%w: outcome %v does not equal itself", ErrInvalid, outcome)
		}
	}()
	twin := outcome
	equal = twin == outcome
	return nil
}
