package odds

import (
	"errors"
	"iter"
	"math/big"

	"golang.org/x/exp/constraints"
)

// ErrImpossible means that no outcome meets the condition given to [Distribution.Given].
var ErrImpossible = errors.New("odds: condition is impossible")

// A Distribution holds the outcomes of a rule and the chance of each. Those chances and the
// unexplored chance add up to exactly 1. In the zero value everything is unexplored.
//
// The outcomes are in ascending order. Numbers are ordered by size and strings by their bytes, and
// false comes before true. Structs and arrays are ordered by the first element that differs.
// Interfaces are ordered by the name of their type and then by value. Other values stay in the
// order in which the rule first returned them.
//
// A Distribution never changes, so goroutines may share one. The caller may change the fractions
// that its methods return.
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

// All returns an iterator over the outcomes and their chances, in order. A chance counts only the
// paths that were explored.
func (d Distribution[T]) All() iter.Seq2[T, *big.Rat] {
	return func(yield func(T, *big.Rat) bool) {
		for _, s := range d.shares {
			if !yield(s.outcome, d.fraction(s.ways)) {
				return
			}
		}
	}
}

// Exact reports whether every path was explored.
func (d Distribution[T]) Exact() bool { return d.orUnknown().open.Sign() == 0 }

// Unexplored returns the total chance of the paths that were not followed to their end. Those paths
// may lead to any outcome, or never end.
func (d Distribution[T]) Unexplored() *big.Rat {
	d = d.orUnknown()
	return d.fraction(d.open)
}

// Bounds is the range that a chance lies in: it is at least Low and at most High. The two are equal
// if the distribution is exact.
type Bounds struct {
	Low, High *big.Rat
}

// String returns an exact chance as a fraction, such as "1/6". Otherwise it returns Low rounded
// down and High rounded up, as in "0.199999 to 0.200001".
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

// Chance returns the chance that the rule gives an outcome for which event returns true.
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

// Given returns the distribution of only those outcomes that meet a condition, scaled so that the
// chances add up to 1 again. Any unexplored path might meet the condition too. So the unexplored
// share grows, and each true chance still lies within its [Bounds]. If nothing can meet the
// condition, the error is [ErrImpossible].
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

// Quantile returns the first outcome at which the chances so far add up to k/n. Quantile(1, 2) is
// the median, Quantile(0, 1) is the least outcome, and Quantile(1, 1) is the greatest. It returns
// the zero value and false if unexplored paths could change the answer, or if k/n is not from 0 to
// 1.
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

// Map converts each outcome of d, and returns the distribution of the results. The results are used
// as map keys, so a result that is an interface must not hold a slice, a map or a function.
func Map[T, U comparable](d Distribution[T], convert func(T) U) Distribution[U] {
	var c census[U]
	for _, s := range d.shares {
		c.add(convert(s.outcome), s.ways)
	}
	return c.distribution(d.orUnknown().total)
}

// Mean returns the average outcome, and reports whether that is exact. If it is not exact, it is
// the average of the explored paths, or 0 if there are none. The unexplored paths could change it
// by any amount.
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
