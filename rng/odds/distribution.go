package odds

import (
	"errors"
	"iter"
	"math/big"

	"golang.org/x/exp/constraints"
)

// ErrImpossible reports a condition that no outcome meets.
var ErrImpossible = errors.New("odds: condition is impossible")

// A Distribution is the outcomes of a rule with their chances. Those and the
// unexplored chance add up to exactly 1. In the zero value all is unexplored.
//
// Outcomes are in ascending order: numbers by size, strings by their bytes,
// false before true, structs and arrays by their first difference, interfaces by
// the name of their type and then by value. Others stay in the order first met.
//
// A Distribution never changes, so goroutines may share one. The fractions that
// it returns are the caller's to change.
type Distribution[T comparable] struct {
	shares []share[T]
	total  *big.Int // the denominator of every chance
	open   *big.Int // the numerator of the unexplored chance
}

// orUnknown gives the zero value its meaning.
func (d Distribution[T]) orUnknown() Distribution[T] {
	if d.total == nil {
		d.total, d.open = big.NewInt(1), big.NewInt(1)
	}
	return d
}

func (d Distribution[T]) fraction(ways *big.Int) *big.Rat {
	return new(big.Rat).SetFrac(ways, d.total)
}

// All yields the outcomes in order, each with the chance of the explored paths
// that lead to it.
func (d Distribution[T]) All() iter.Seq2[T, *big.Rat] {
	return func(yield func(T, *big.Rat) bool) {
		for _, s := range d.shares {
			if !yield(s.outcome, d.fraction(s.ways)) {
				return
			}
		}
	}
}

// Exact reports whether nothing is unexplored.
func (d Distribution[T]) Exact() bool { return d.orUnknown().open.Sign() == 0 }

// Unexplored returns the chance of the paths that were not followed to their
// end. They may lead to any outcome, or to none.
func (d Distribution[T]) Unexplored() *big.Rat {
	d = d.orUnknown()
	return d.fraction(d.open)
}

// Bounds hold a chance: it is at least Low and at most High. They are equal if
// the distribution is exact.
type Bounds struct {
	Low, High *big.Rat
}

// String returns an exact chance as a fraction, such as "1/6". Otherwise it
// returns two decimals, rounded outwards: "0.199999 to 0.200001".
func (b Bounds) String() string {
	if b.Low == nil || b.High == nil {
		return "unknown"
	}
	if b.Low.Cmp(b.High) == 0 {
		return b.Low.RatString()
	}
	const places, scale = 6, 1_000_000
	floor := func(r *big.Rat, scale int64) string {
		n := new(big.Int).Mul(r.Num(), big.NewInt(scale))
		return new(big.Rat).SetFrac(n.Div(n, r.Denom()), big.NewInt(scale)).FloatString(places)
	}
	// Rounding down on a reversed scale rounds up.
	return floor(b.Low, scale) + " to " + floor(b.High, -scale)
}

// Chance returns the chance of an outcome for which event is true.
func (d Distribution[T]) Chance(event func(T) bool) Bounds {
	d = d.orUnknown()
	ways := new(big.Int)
	for _, s := range d.shares {
		if event(s.outcome) {
			ways.Add(ways, s.ways)
		}
	}
	return Bounds{Low: d.fraction(ways), High: d.fraction(new(big.Int).Add(ways, d.open))}
}

// ChanceOf returns the chance of one outcome.
func (d Distribution[T]) ChanceOf(outcome T) Bounds {
	return d.Chance(func(o T) bool { return o == outcome })
}

// Given returns the distribution among the outcomes that meet a condition. All
// that is unexplored may meet it too, so that share grows and [Bounds] still hold
// the truth. If nothing can meet it, the error is [ErrImpossible].
func (d Distribution[T]) Given(condition func(T) bool) (Distribution[T], error) {
	d = d.orUnknown()
	given := Distribution[T]{total: new(big.Int).Set(d.open), open: d.open}
	for _, s := range d.shares {
		if condition(s.outcome) {
			given.shares = append(given.shares, s)
			given.total.Add(given.total, s.ways)
		}
	}
	if given.total.Sign() == 0 {
		return Distribution[T]{}, ErrImpossible
	}
	return given, nil
}

// Quantile returns the first outcome at which the running chance reaches k in n:
// Quantile(1, 2) is the median, Quantile(0, 1) the least outcome and
// Quantile(1, 1) the greatest. It returns the zero value and false if unexplored
// paths could change the answer, or if k/n is not from 0 to 1.
func (d Distribution[T]) Quantile(k, n int) (outcome T, sure bool) {
	if n < 1 || k < 0 || k > n {
		return outcome, false
	}
	d = d.orUnknown()
	need := new(big.Int).Mul(d.total, big.NewInt(int64(k)))
	need.Add(need, big.NewInt(int64(n-1))).Quo(need, big.NewInt(int64(n)))
	if k == 0 {
		need.SetInt64(1)
	}
	for _, s := range d.shares {
		if need.Cmp(s.ways) > 0 {
			need.Sub(need, s.ways)
			continue
		}
		// Were all that is unexplored to lie below this outcome, it must still
		// fall short.
		if need.Cmp(d.open) > 0 {
			return s.outcome, true
		}
		break
	}
	return outcome, false
}

// Map returns the distribution of what convert makes of the outcomes. As a map's
// keys must, the results must be comparable when the program runs.
func Map[T, U comparable](d Distribution[T], convert func(T) U) Distribution[U] {
	var c census[U]
	for _, s := range d.shares {
		c.add(convert(s.outcome), s.ways)
	}
	return c.distribution(d.orUnknown().total)
}

// Mean returns the average outcome, and whether that is exact. If it is not, it
// is the average of the explored paths, or 0 if there are none; the rest could
// move it by any amount.
func Mean[N constraints.Integer](d Distribution[N]) (mean *big.Rat, exact bool) {
	if len(d.shares) == 0 {
		return new(big.Rat), false
	}
	var sum, term big.Int
	for _, s := range d.shares {
		if s.outcome < 0 {
			term.SetInt64(int64(s.outcome))
		} else {
			term.SetUint64(uint64(s.outcome))
		}
		sum.Add(&sum, term.Mul(&term, s.ways))
	}
	return new(big.Rat).SetFrac(&sum, term.Sub(d.total, d.open)), d.Exact()
}
