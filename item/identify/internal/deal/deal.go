// Package deal works out the odds of a one-to-one deal of kinds to looks, from how well each kind fits
// the evidence about each look. The fits are logarithms, so any amount of evidence stays exact.
package deal

import (
	"math"
	"math/bits"
	"slices"
)

// MaxExact is the most looks in a group for which every deal is summed.
const MaxExact = 12

// Least is the chance that is given to whatever is possible but too unlikely for a float64.
const Least = 1e-300

// Impossible is the logarithm of a weight of 0.
func Impossible() float64 { return math.Inf(-1) }

// Possible reports whether a logarithm is that of a positive weight.
func Possible(logWeight float64) bool { return !math.IsInf(logWeight, -1) }

// Odds is the solution of a deal.
type Odds struct {
	// Chances is by look and then by kind. A chance is 0 only if that pair is impossible.
	Chances [][]float64
	// Sampled says for each look whether its chances are estimates.
	Sampled []bool
	// Left is the chance that a kind has none of these looks.
	Left []float64
	// LogTotal is the logarithm of the weight of all deals together.
	LogTotal float64
}

// Exists reports whether each look, a row of logarithms of weights, can have a kind of its own.
func Exists(fits [][]float64) bool { return match(fits) != nil }

// Solve needs at least one look, and a deal that [Exists].
func Solve(fits [][]float64) Odds {
	fits, spared := match(fits).prune()
	o := Odds{Chances: grid(len(fits), len(spared)), Sampled: make([]bool, len(fits)), Left: slices.Repeat([]float64{1}, len(spared))}
	for _, g := range groups(fits) {
		o.solveGroup(fits, g)
	}
	for k := range spared {
		if o.Left[k] = max(o.Left[k], Least); !spared[k] {
			o.Left[k] = 0
		}
	}
	return o
}

func (o *Odds) solveGroup(all [][]float64, g group) {
	fits := grid(len(g.looks), len(g.kinds))
	for i, look := range g.looks {
		for j, k := range g.kinds {
			fits[i][j] = all[look][k]
		}
	}
	method, sampled := sumSubsets, len(g.looks) > MaxExact
	if sampled {
		method = sampleDeals
	}
	p := scale(fits)
	solved := method(p)
	o.LogTotal += p.logScale + solved.LogTotal
	for j, k := range g.kinds {
		o.Left[k] = solved.Left[j]
		for i, look := range g.looks {
			if o.Sampled[look] = sampled; Possible(fits[i][j]) {
				o.Chances[look][k] = max(solved.Chances[i][j], Least)
			}
		}
	}
}

// sumSubsets weighs all deals exactly. It hands out the kinds in turn, and keeps a sum for each
// subset of looks that have been served.
func sumSubsets(p problem) Odds {
	looks, kinds := len(p.weights), len(p.unused)
	everyone := 1<<looks - 1

	// before[k][served] is the weight of serving those looks from the kinds before k.
	before := grid(kinds+1, everyone+1)
	before[0][0] = 1
	for k := range kinds {
		for served, sum := range before[k] {
			sum *= p.unused[k]
			for rest := uint(served); rest != 0; rest &= rest - 1 {
				look := bits.TrailingZeros(rest)
				sum += before[k][served&^(1<<look)] * p.weights[look][k]
			}
			before[k+1][served] = sum
		}
	}

	// after[served] is the weight of serving the other looks from the kinds after k.
	after, total := make([]float64, everyone+1), before[kinds][everyone]
	after[everyone] = 1
	o := Odds{Chances: grid(looks, kinds), Left: make([]float64, kinds), LogTotal: math.Log(total)}
	for k := kinds - 1; k >= 0; k-- {
		for served, first := range before[k] {
			share := first / total
			after[served] *= p.unused[k]
			o.Left[k] += share * after[served]
			for rest := uint(everyone &^ served); rest != 0; rest &= rest - 1 {
				look := bits.TrailingZeros(rest)
				weight := p.weights[look][k] * after[served|1<<look]
				o.Chances[look][k] += share * weight
				after[served] += weight
			}
		}
	}
	return o
}
