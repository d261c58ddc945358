package identify

import (
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item"
)

// A scenario says which shopkeepers make low offers. That is one fact about each, which ties
// together all that they have bid for. A shopkeeper who is left out is weighed afresh for each subject.
type scenario struct {
	keepers map[item.Ref]terms
	chance  float64
}

// maxScenarios bounds the work, which doubles with each shopkeeper who is in doubt.
const maxScenarios = 8

// scenarios returns those that the offers allow, and whether they hold every tie between subjects.
func scenarios(dossiers []dossier) (all []scenario, exact bool) {
	allowed, subjects := map[item.Ref]terms{}, map[item.Ref]int{}
	for i := range dossiers {
		for _, offer := range dossiers[i].offers {
			if subjects[offer.ref]++; subjects[offer.ref] == 1 {
				allowed[offer.ref] = either
			}
			allowed[offer.ref] &= offer.allows(dossiers[i].weights)
		}
	}
	all, exact = []scenario{{allowed, 1}}, true
	for _, keeper := range slices.Sorted(maps.Keys(allowed)) {
		switch {
		case allowed[keeper] != either || subjects[keeper] == 1:
		case len(all) < maxScenarios:
			all = split(all, keeper)
		default:
			exact = false
		}
	}
	return all, exact
}

func (b bargain) allows(weights []float64) (allowed terms) {
	for k, fit := range b.fits {
		if weights[k] > 0 {
			allowed |= fit
		}
	}
	return allowed
}

func split(before []scenario, keeper item.Ref) (after []scenario) {
	for _, s := range before {
		for _, way := range [...]terms{fair, steep} {
			keepers := maps.Clone(s.keepers)
			keepers[keeper] = way
			after = append(after, scenario{keepers, s.chance * way.chance()})
		}
	}
	return after
}

// weights returns a dossier's weights with its offers counted in. The caller must not write them.
func (s scenario) weights(d *dossier) []float64 {
	if len(d.offers) == 0 {
		return d.weights
	}
	weights := slices.Clone(d.weights)
	for _, offer := range d.offers {
		way := s.keepers[offer.ref]
		for k, fit := range offer.fits {
			switch {
			case fit&way == 0:
				weights[k] = 0
			case way == either && weights[k] > 0:
				weights[k] = max(weights[k]*fit.chance(), faint)
			}
		}
	}
	return weights
}

// A contest is subjects that cannot share a kind: the looks of one class, or an item by itself.
type contest struct {
	members []int // indexes of dossiers
	weights [][]float64
}

// The first contests are those of the two deals.
const (
	scrollContest = iota
	bookContest
)

func contestOf(class item.Class) int {
	if class == item.Book {
		return bookContest
	}
	return scrollContest
}

func (s scenario) contests(dossiers []dossier) []contest {
	contests := make([]contest, 2)
	for i := range dossiers {
		d := &dossiers[i]
		at := contestOf(d.class)
		if d.alone {
			at, contests = len(contests), append(contests, contest{})
		}
		c := &contests[at]
		c.members, c.weights = append(c.members, i), append(c.weights, s.weights(d))
	}
	return contests
}

func (s scenario) possible(dossiers []dossier) bool {
	return !slices.ContainsFunc(s.contests(dossiers), func(c contest) bool { return match(c.weights) == nil })
}

func consistent(dossiers []dossier) bool {
	all, _ := scenarios(dossiers)
	return slices.ContainsFunc(all, func(s scenario) bool { return s.possible(dossiers) })
}
