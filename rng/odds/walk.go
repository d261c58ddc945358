package odds

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkwick/inkwick/rng"
)

var (
	// ErrInvalid reports an argument that makes no sense, or an outcome that
	// cannot be counted because it does not equal itself, such as NaN.
	ErrInvalid = errors.New("odds: invalid argument")

	// ErrNondeterministic reports a rule that did different things with the same
	// dice.
	ErrNondeterministic = errors.New("odds: rule depends on more than its dice")
)

const (
	// Paths that are run twice: all of the first few, then one in so many.
	checkFirst, checkEvery = 4096, 16

	// The first path is run again at the end, when state that leaks from run to
	// run has had the most time to show, and often enough to catch a hidden coin.
	finalChecks = 32
)

// Of returns the distribution of a rule's outcomes. It follows at most limit
// paths of the dice, taking the likeliest open branch each time. The result is
// exact if the rule has no more paths than that; if it has, the rest is
// [Distribution.Unexplored]. The same rule and limit give the same result on
// every platform.
//
// Time and memory grow with the limit. To keep them bounded for any rule, Of
// also leaves unexplored a path of over 10,000 rolls, or of over 1,000 whose
// result is in doubt; a path that would take the fractions' common denominator
// past 16,384 bits; and all that remains after 8 million forks. It leaves a rule
// in mid-run by a panic from the dice, which it recovers itself. Only a rule that
// loops without rolling, or that swallows that panic in a loop, cannot be
// stopped. A panic of the rule's own reaches the caller.
//
// If ctx ends, Of returns what it has explored along with the context's error.
// After any other error nothing is explored. A nil rule or a limit below 1 is
// [ErrInvalid].
//
// A rule that asks for other dice, or gives another outcome, after the same
// rolls is [ErrNondeterministic]. The dice are compared on every run. To compare
// outcomes, the first 4,096 paths and one in 16 of the rest are run twice, so a
// rule that strays very seldom can escape notice.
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
