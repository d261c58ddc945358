package odds

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"golang.org/x/exp/constraints"

	"github.com/inkwick/inkwick/rng"
)

// ErrEndless means that one run of [Sample] was still rolling after ten million rolls.
var ErrEndless = errors.New("odds: rule does not end")

const (
	maxSampleRolls = 10_000_000

	// z95 is how many standard deviations hold 95% of a normal distribution.
	z95 = 1.959963984540054
)

// Samples holds the outcomes that [Sample] has collected. The zero value holds none. Goroutines may
// share a Samples.
type Samples[T comparable] struct {
	observed Distribution[T]
	runs     int
}

// Sample runs a rule the given number of times with the dice rng.New(seed), and collects the
// outcomes. Use it for a rule that has too many paths for [Of].
//
// If ctx is done, Sample returns the runs that it has finished, with the context's error. After any
// other error it returns no samples. The error is [ErrInvalid] if the rule is nil or runs is below
// 1, and [ErrEndless] if one run makes over ten million rolls. Sample makes the first 4,096 runs
// twice, and returns [ErrNondeterministic] if the two differ.
func Sample[T comparable](ctx context.Context, seed uint64, runs int, rule func(rng.Source) T) (Samples[T], error) {
	if err := checkArguments(rule, "runs", runs); err != nil {
		return Samples[T]{}, err
	}
	var (
		seen    census[T]
		done    int
		stopped error
		one     = big.NewInt(1)
		dice    = &meteredDice{stream: *rng.New(seed)}
	)
	for ; done < runs; done++ {
		if stopped = ctx.Err(); stopped != nil {
			break
		}
		outcome, err := sampleOnce(rule, dice, done < checkFirst)
		if err != nil {
			return Samples[T]{}, err
		}
		seen.add(outcome, one)
	}
	if done == 0 {
		return Samples[T]{}, stopped
	}
	return Samples[T]{seen.distribution(big.NewInt(int64(done))), done}, stopped
}

func sampleOnce[T comparable](rule func(rng.Source) T, dice *meteredDice, twice bool) (T, error) {
	before := dice.stream
	dice.rolls = 0
	outcome := play(rule, dice, &dice.brake)
	if dice.pulled {
		return outcome, dice.cause
	}
	if err := checkOutcome(outcome); err != nil || !twice {
		return outcome, err
	}
	after := dice.stream
	dice.stream = before
	again, err := sampleOnce(rule, dice, false)
	if err == nil && (again != outcome || dice.stream != after) {
		err = fmt.Errorf("%w: two runs from the same dice differed, giving %v and %v", ErrNondeterministic, outcome, again)
	}
	return outcome, err
}

// meteredDice are seeded dice that stop an endless run.
type meteredDice struct {
	brake
	stream rng.Seeded
	rolls  int
}

func (d *meteredDice) IntN(n int) int {
	if d.rolls++; d.rolls > maxSampleRolls {
		d.pull(ErrEndless)
	}
	return d.stream.IntN(n)
}

// Runs returns how many times the rule was sampled.
func (s Samples[T]) Runs() int { return s.runs }

// Observed returns the share of the runs that gave each outcome. Use it to print a table or to find
// a quantile. Its fractions describe the samples exactly, but only estimate the rule's odds.
func (s Samples[T]) Observed() Distribution[T] { return s.observed }

// An Estimate is a number worked out from samples, with its 95% confidence interval. For about 19
// seeds in 20, the true number is between Low and High.
type Estimate struct {
	Value, Low, High float64
}

// String returns the estimate as in "0.25 (0.2416 to 0.2586)".
func (e Estimate) String() string {
	return fmt.Sprintf("%.4g (%.4g to %.4g)", e.Value, e.Low, e.High)
}

// Chance estimates the chance that the rule gives an outcome for which event returns true. It uses
// the Wilson score interval, so High is above 0 even for an event that never happened.
func (s Samples[T]) Chance(event func(T) bool) Estimate {
	if s.runs == 0 {
		return Estimate{High: 1}
	}
	p, _ := s.observed.Chance(event).Low.Float64()
	pull := z95 * z95 / float64(s.runs)
	centre := (p + pull/2) / (1 + pull)
	margin := math.Sqrt(pull*p*(1-p)+pull*pull/4) / (1 + pull)
	return Estimate{Value: p, Low: min(max(centre-margin, 0), p), High: max(min(centre+margin, 1), p)}
}

// EstimateMean estimates the average outcome. The interval assumes that the average is normally
// distributed. That needs some hundreds of runs, and enough of them to include any outcome that is
// rare but huge. With fewer than two runs the interval is infinite.
func EstimateMean[N constraints.Integer](s Samples[N]) Estimate {
	exact, _ := Mean(s.observed)
	mean, _ := exact.Float64()
	margin := math.Inf(1)
	if s.runs > 1 {
		squares := 0.0
		for _, seen := range s.observed.shares {
			off := float64(seen.outcome) - mean
			squares += off * off * float64(seen.ways.Int64())
		}
		margin = z95 * math.Sqrt(squares/float64(s.runs-1)/float64(s.runs))
	}
	return Estimate{Value: mean, Low: mean - margin, High: mean + margin}
}
