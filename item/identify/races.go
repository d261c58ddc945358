package identify

import (
	"maps"
	"math"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/deal"
)

// raceWeights holds the logarithm of the chance of one shopkeeper's prices for one subject. It is
// indexed by the subject's kind, and then by the shopkeeper's race, in the order of pricer.keepers.
type raceWeights [][]float64

// logMean returns the logarithm of the chance of the prices, if the race is any one of some.
func (w raceWeights) logMean(kind int, races []int) float64 {
	best := deal.Impossible()
	for _, race := range races {
		best = max(best, w[kind][race])
	}
	if !deal.Possible(best) {
		return best
	}
	sum := 0.0
	for _, race := range races {
		sum += math.Exp(w[kind][race] - best)
	}
	return best + math.Log(sum/float64(len(races)))
}

// allows reports whether some kind that the subject can be fits the race.
func (w raceWeights) allows(race int, logWeights []float64) bool {
	for k := range w {
		if deal.Possible(logWeights[k]) && deal.Possible(w[k][race]) {
			return true
		}
	}
	return false
}

// notePrice counts the chances of a price, by kind and then by the shopkeeper's race. If it is known
// which shopkeeper that was, the race is remembered for the next price.
func (q *weighing) notePrice(keeper item.Ref, chances [][]float64) {
	factors := make([]float64, len(chances))
	if keeper == 0 || len(chances) == 0 || len(chances[0]) == 1 {
		for k, byRace := range chances {
			factors[k] = mean(byRace)
		}
		q.multiply(factors)
		return
	}
	before, after := q.races[keeper], make(raceWeights, len(chances))
	for k, byRace := range chances {
		for race, chance := range byRace {
			after[k] = append(after[k], math.Log(chance))
			if before != nil {
				after[k][race] += before[k][race]
			}
		}
		factors[k] = weightIf(slices.ContainsFunc(after[k], deal.Possible))
	}
	put(q, q.races, keeper, after)
	q.retied = true
	q.multiply(factors)
}

func mean(chances []float64) (sum float64) {
	for _, chance := range chances {
		sum += chance
	}
	return sum / float64(len(chances))
}

// splitByRace returns a scenario for each way to give the shopkeepers the races that their prices allow.
// It reports false if there are too many ways, so that some shopkeepers are left in doubt.
func splitByRace(whole scenario, records []*record) (all []scenario, exact bool) {
	const maxWays = 16
	subjects := map[item.Ref]int{}
	whole.races = map[item.Ref][]int{}
	for _, d := range records {
		for keeper, weights := range d.races {
			if subjects[keeper]++; subjects[keeper] == 1 {
				for race := range weights[0] {
					whole.races[keeper] = append(whole.races[keeper], race)
				}
			}
			whole.races[keeper] = slices.DeleteFunc(whole.races[keeper], func(race int) bool { return !weights.allows(race, d.logWeights) })
		}
	}
	all, exact = []scenario{whole}, true
	for _, keeper := range slices.Sorted(maps.Keys(subjects)) {
		switch races := whole.races[keeper]; {
		case len(races) < 2 || subjects[keeper] == 1:
		case len(all)*len(races) > maxWays:
			exact = false
		default:
			all = eachRace(all, keeper, races)
		}
	}
	return all, exact
}

func eachRace(before []scenario, keeper item.Ref, races []int) (after []scenario) {
	for _, s := range before {
		for _, race := range races {
			next := s
			next.races = maps.Clone(s.races)
			next.races[keeper] = []int{race}
			after = append(after, next)
		}
	}
	return after
}
