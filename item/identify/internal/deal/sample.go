package deal

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkwick/inkwick/rng"
)

const (
	samples       = 4000
	balanceRounds = 200
	// slight keeps the guesses, which need not be right, clear of overflow and of 0.
	slight = 1e-24
)

// sampleDeals estimates what sumSubsets works out. It deals the looks a kind each, one after
// another, by a rough guess at their odds, and weighs each deal by how far the guess was off.
func sampleDeals(p problem) Odds {
	guess := balance(p)
	turns, dice := proposals(p.weights, guess), rng.New(1)
	open, picks := make([]float64, len(p.unused)), make([]int, len(turns))
	chances := grid(len(turns)+1, len(open))
	left := chances[len(turns)]

	// All sums are kept as multiples of the heaviest deal so far.
	total, logScale := 0.0, math.Inf(-1)
	for range samples {
		logWeight, ok := dealOnce(turns, dice, open, picks)
		for k := range open {
			if open[k] > 0 {
				logWeight += math.Log(p.unused[k])
			}
		}
		if !ok || !Possible(logWeight) {
			continue
		}
		if logWeight > logScale {
			shrink := math.Exp(logScale - logWeight)
			total, logScale = total*shrink, logWeight
			scaleAll(chances, shrink)
		}
		weight := math.Exp(logWeight - logScale)
		total += weight
		for i, k := range picks {
			chances[turns[i].look][k] += weight
		}
		for k := range open {
			left[k] += weight * open[k]
		}
	}
	if total == 0 {
		return Odds{Chances: guess, Left: p.unused}
	}
	scaleAll(chances, 1/total)
	return Odds{Chances: chances[:len(turns)], Left: left, LogTotal: logScale + math.Log(total/samples)}
}

func scaleAll(rows [][]float64, factor float64) {
	for _, row := range rows {
		for k := range row {
			row[k] *= factor
		}
	}
}

// balance is Sinkhorn's scaling: it makes each look's weights add up to 1, and each kind's too if
// the looks without evidence are counted in.
func balance(p problem) [][]float64 {
	weights := p.weights
	looks, kinds := len(weights), len(weights[0])
	guess, scale, sums := grid(looks, kinds), slices.Repeat([]float64{1}, kinds), make([]float64, kinds)
	for range balanceRounds {
		for k := range sums {
			sums[k] = scale[k] * p.unused[k]
		}
		scaleAll([][]float64{sums}, float64(kinds-looks)/max(sum(sums), Least))
		for look, row := range guess {
			for k := range row {
				row[k] = weights[look][k] * scale[k]
			}
			norm := 1 / sum(row)
			for k := range row {
				row[k] *= norm
				sums[k] += row[k]
			}
		}
		for k := range scale {
			scale[k] = min(max(scale[k]/max(sums[k], slight), slight), 1/slight)
		}
	}
	return guess
}

func sum(figures []float64) (total float64) {
	for _, figure := range figures {
		total += figure
	}
	return total
}

// A turn is how one look picks its kind: by appeal, among those of its options that are not taken.
type turn struct {
	look    int
	options []option
}

type option struct {
	kind   int
	appeal float64

	// logRatio is the logarithm of the true weight over the appeal.
	logRatio float64
}

// proposals lets the looks that are surest of their kind pick first. A kind appeals the more, the
// less it is wanted by those that pick later, so that few deals come to a dead end.
func proposals(weights, guess [][]float64) []turn {
	const doubt = 1e-4 // keeps a kind that nobody else seems to want from being irresistible
	turns, sureness := make([]turn, len(weights)), make([]float64, len(weights))
	for look, row := range guess {
		turns[look].look = look
		for _, chance := range row {
			sureness[look] += chance * chance
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Compare(sureness[b.look], sureness[a.look]) })
	wanted := slices.Repeat([]float64{1}, len(weights[0]))
	for i := range turns {
		t := &turns[i]
		for k, weight := range weights[t.look] {
			if weight > 0 {
				wanted[k] -= guess[t.look][k]
				appeal := max(guess[t.look][k], slight) / max(wanted[k], doubt)
				t.options = append(t.options, option{k, appeal, math.Log(weight) - math.Log(appeal)})
			}
		}
		slices.SortStableFunc(t.options, func(a, b option) int { return cmp.Compare(b.appeal, a.appeal) })
	}
	return turns
}

// dealOnce fills picks, and returns the logarithm of the deal's importance unless it comes to a dead
// end. open is scratch, with a 1 for each kind that is still to be had.
func dealOnce(turns []turn, dice *rng.Seeded, open []float64, picks []int) (logWeight float64, ok bool) {
	for k := range open {
		open[k] = 1
	}
	for i, t := range turns {
		total := 0.0
		for _, o := range t.options {
			total += o.appeal * open[o.kind]
		}
		if total == 0 {
			return 0, false
		}
		// The draw is below the total, and this sum runs as that one did, so it stops at an open kind.
		draw, reached, at := total*(float64(dice.Uint64()>>12)/(1<<52)), 0.0, -1
		for reached <= draw {
			at++
			reached += t.options[at].appeal * open[t.options[at].kind]
		}
		picked := t.options[at]
		picks[i], open[picked.kind] = picked.kind, 0
		logWeight += picked.logRatio + math.Log(total)
	}
	return logWeight, true
}
