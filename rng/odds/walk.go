package odds

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkwick/inkwick/rng"
)

var (
	// ErrInvalid means that an argument is out of range. It also reports an outcome that cannot be
	// counted because it does not equal itself, such as NaN.
	ErrInvalid = errors.New("odds: invalid argument")

	// ErrNondeterministic means that a rule behaved in two different ways with the same rolls.
	ErrNondeterministic = errors.New("odds: rule depends on more than its dice")
)

const (
	// Paths that are run twice: all of the first few, then one in so many.
	checkFirst, checkEvery = 4096, 16

	// The first path is run again at the end, when state that leaks from run to
	// run has had the most time to show, and often enough to catch a hidden coin.
	finalChecks = 32
)

// Of runs a rule for each way in which its dice can fall, and returns the chance of each outcome.
//
// Of follows at most limit paths, and always takes the likeliest branch that it has not yet tried.
// If the rule has no more paths than that, the result is exact. Otherwise [Distribution.Unexplored]
// is the chance of the rest. The same rule and limit give the same result on every platform.
//
// Time and memory grow with the limit. To keep them bounded for any rule, Of also leaves these
// unexplored:
//
//   - a path with over 10,000 rolls, or with over 1,000 rolls that have more than one possible
//     result;
//   - a path that would make the common denominator of the fractions longer than 16,384 bits;
//   - everything that remains after 8 million points at which paths divide.
//
// To stop a rule in the middle, the dice panic and Of recovers. So Of cannot stop a rule that loops
// without rolling, or one that recovers from that panic in a loop. If the rule itself panics, that
// panic reaches the caller.
//
// If ctx is done, Of returns what it has explored so far, with the context's error. After any other
// error the whole distribution is unexplored. The error is [ErrInvalid] if the rule is nil or the
// limit is below 1.
//
// The error is [ErrNondeterministic] if, after the same rolls, the rule asks for a different die or
// returns a different outcome. Of compares the dice on every run. To compare outcomes, it runs the
// first 4,096 paths twice, and one in 16 of the others. So it can miss a rule that differs only
// rarely.
func Of[T comparable](ctx context.Context, limit int, rule func(rng.Source) T) (Distribution[T], error) {
	if err := checkArguments(rule, "limit", limit); err != nil {
		return Distribution[T]{}, err
	}
	w := walk[T]{rule: rule, dice: newExplorer(limit), ledger: newLedger[T]()}
	var stopped error
	for w.paths < limit && w.dice.advance() {
		if stopped = ctx.Err(); stopped != nil {
			break
		}
		if err := w.follow(); err != nil {
			return Distribution[T]{}, err
		}
	}
	if w.paths > 0 && stopped == nil {
		w.dice.trail = w.firstTrail
		for range finalChecks {
			if err := w.repeat(w.firstOutcome); err != nil {
				return Distribution[T]{}, err
			}
		}
	}
	return w.ledger.distribution(), stopped
}

func checkArguments[T comparable](rule func(rng.Source) T, name string, count int) error {
	if rule == nil {
		return fmt.Errorf("%w: rule is nil", ErrInvalid)
	}
	if count < 1 {
		return fmt.Errorf("%w: %s is %d, want at least 1", ErrInvalid, name, count)
	}
	return nil
}

// A walk is one call of [Of].
type walk[T comparable] struct {
	rule   func(rng.Source) T
	dice   *explorer
	ledger *ledger[T]

	paths        int
	firstTrail   []step
	firstOutcome T
}

// follow runs the rule down the branch that the dice are set for, and counts the
// path if it comes to an end.
func (w *walk[T]) follow() error {
	outcome, ended, err := w.run()
	if !ended {
		return err
	}
	if w.paths == 0 {
		w.firstTrail, w.firstOutcome = append([]step(nil), w.dice.trail...), outcome
	}
	if w.paths < checkFirst || w.paths%checkEvery == 0 {
		if err := w.repeat(outcome); err != nil {
			return err
		}
	}
	w.paths++
	w.ledger.add(outcome, w.dice.trail)
	return nil
}

// repeat runs a whole path again and compares the outcomes.
func (w *walk[T]) repeat(want T) error {
	depth := len(w.dice.trail)
	got, ended, err := w.run()
	switch {
	case err != nil:
		return err
	case !ended || len(w.dice.trail) != depth:
		return fmt.Errorf("%w: it rolled on where it had ended before", ErrNondeterministic)
	case got != want:
		return fmt.Errorf("%w: the same rolls gave %v, then %v", ErrNondeterministic, want, got)
	}
	return nil
}

func (w *walk[T]) run() (outcome T, ended bool, err error) {
	dice := w.dice
	dice.rewind()
	outcome = play(w.rule, dice, &dice.brake)
	switch {
	case dice.pulled:
		return outcome, false, dice.cause
	case dice.depth < len(dice.trail):
		return outcome, false, fmt.Errorf("%w: it ended where it had rolled on before", ErrNondeterministic)
	}
	err = checkOutcome(outcome)
	return outcome, err == nil, err
}
