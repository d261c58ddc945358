package identify

import (
	"math"
	"math/bits"
)

const (
	// maxExact is the most looks in a group for which every subset is summed.
	maxExact = 12

	// slight is the least weight beside a look's greatest, such that maxExact of them can be
	// multiplied, and the least chance of anything possible.
	slight = 1e-24
)

// A deal is the odds of a contest.
type deal struct {
	chances [][]float64 // by look and kind; 0 only if impossible
	sampled []bool      // by look
	left    []float64   // the chance that a kind has none of these looks

	// logTotal is the logarithm of the weight of all matchings together.
	logTotal float64
}

// solve needs at least one look, and a matching.
func solve(weights [][]float64) deal {
	weights, spared := match(weights).prune()
	d := deal{chances: grid(len(weights), len(spared)), sampled: make([]bool, len(weights)), left: make([]float64, len(spared))}
	for _, g := range groups(weights) {
		d.solveGroup(weights, g)
	}
	for k := range spared {
		if !spared[k] {
			continue
		}
		left := 1.0
		for _, row := range d.chances {
			left -= row[k]
		}
		d.left[k] = max(left, slight)
	}
	return d
}

func (d *deal) solveGroup(all [][]float64, g group) {
	weights := grid(len(g.looks), len(g.kinds))
	for i, look := range g.looks {
		for j, k := range g.kinds {
			weights[i][j] = all[look][k]
		}
		d.logTotal += math.Log(rescale(weights[i], slight))
	}
	method, sampled := sumSubsets, len(g.looks) > maxExact
	if sampled {
		method = sampleDeals
	}
	chances, logTotal := method(weights)
	d.logTotal += logTotal
	for i, look := range g.looks {
		d.sampled[look] = sampled
		for j, k := range g.kinds {
			if weights[i][j] > 0 {
				d.chances[look][k] = max(chances[i][j], slight)
			}
		}
	}
}

// sumSubsets weighs all matchings exactly. It hands out the kinds in turn, and keeps a sum for each
// subset of looks that have been served.
func sumSubsets(weights [][]float64) (chances [][]float64, logTotal float64) {
	looks, kinds := len(weights), len(weights[0])
	everyone := 1<<looks - 1
	columns := grid(kinds, looks)
	for look, row := range weights {
		for k, weight := range row {
			columns[k][look] = weight
		}
	}

	// before[k][served] is the weight of serving those looks from the kinds before k.
	before := grid(kinds+1, everyone+1)
	before[0][0] = 1
	for k, column := range columns {
		last, next := before[k], before[k+1]
		for served, sum := range last {
			for rest := uint(served); rest != 0; rest &= rest - 1 {
				look := bits.TrailingZeros(rest)
				sum += last[served&^(1<<look)] * column[look]
			}
			next[served] = sum
		}
	}

	// after[served] is the weight of serving the other looks from the kinds after k.
	after, total := make([]float64, everyone+1), before[kinds][everyone]
	after[everyone] = 1
	chances = grid(looks, kinds)
	for k := kinds - 1; k >= 0; k-- {
		column := columns[k]
		for served, first := range before[k] {
			share := first / total
			for rest := uint(everyone &^ served); rest != 0; rest &= rest - 1 {
				look := bits.TrailingZeros(rest)
				weight := column[look] * after[served|1<<look]
				chances[look][k] += share * weight
				after[served] += weight
			}
		}
	}
	return chances, math.Log(total)
}
