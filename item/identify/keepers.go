package identify

import (
	"maps"
	"math"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/deal"
)

// A scenario says which shopkeepers make low offers, and of what race they are. Those facts tie
// together all that one shopkeeper has priced. A fact that is left in doubt is weighed afresh for each subject.
type scenario struct {
	keepers map[item.Ref]terms
	races   map[item.Ref][]int // indexes into raceWeights
	low     steepness
	chance  float64
}

// maxScenarios bounds the work, which doubles with each shopkeeper who is in doubt.
const maxScenarios = 8

// scenarios returns those that the offers allow, and whether they hold every tie between subjects.
func scenarios(records []*record, low steepness) (all []scenario, exact bool) {
	allowed, subjects := map[item.Ref]terms{}, map[item.Ref]int{}
	for _, d := range records {
		for keeper, offer := range d.offers {
			if subjects[keeper]++; subjects[keeper] == 1 {
				allowed[keeper] = either
			}
			allowed[keeper] &= offer.allows(d.logWeights)
		}
	}
	all, exact = splitByRace(scenario{keepers: allowed, low: low, chance: 1}, records)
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

func (b priceConstraint) allows(logWeights []float64) (allowed terms) {
	for k, fit := range b {
		if deal.Possible(logWeights[k]) {
			allowed |= fit
		}
	}
	return allowed
}

func split(before []scenario, keeper item.Ref) (after []scenario) {
	for _, s := range before {
		for _, way := range [...]terms{fair, steep} {
			next := s
			next.keepers, next.chance = maps.Clone(s.keepers), s.chance*s.low.of(way)
			next.keepers[keeper] = way
			after = append(after, next)
		}
	}
	return after
}

// logWeights returns those of a record with what it says of shopkeepers counted in.
func (s scenario) logWeights(d *record) []float64 {
	logWeights := slices.Clone(d.logWeights)
	for _, keeper := range slices.Sorted(maps.Keys(d.offers)) {
		for k, fit := range d.offers[keeper] {
			switch way := s.keepers[keeper]; {
			case fit&way == 0:
				logWeights[k] = deal.Impossible()
			case way == either:
				logWeights[k] += math.Log(s.low.of(fit))
			}
		}
	}
	for _, keeper := range slices.Sorted(maps.Keys(d.races)) {
		for k := range logWeights {
			logWeights[k] += d.races[keeper].logMean(k, s.races[keeper])
		}
	}
	return logWeights
}

// noteOffer keeps what a shopkeeper's offers say of the subject.
func (q *weighing) noteOffer(keeper item.Ref, fits priceConstraint) {
	seen, known := q.bidders[keeper]
	if !known {
		put(q, q.bidders, keeper, bidder{first: q.subject})
	} else if seen.first != q.subject || seen.several {
		put(q, q.bidders, keeper, bidder{seen.first, true})
		q.retied = q.retied || !slices.Equal(fits, q.offers[keeper])
	}
	put(q, q.offers, keeper, fits)
}

// A bidder is a shopkeeper who has made offers, for one subject or for several.
type bidder struct {
	first   subject
	several bool
}

// A competition is subjects that cannot share a kind: the looks of one class, or an item by itself.
type competition struct {
	class      item.Class // empty for an item by itself
	members    []int      // indexes of records
	logWeights [][]float64
}

func (s scenario) competitions(records []*record) (competitions []competition) {
	for i, d := range records {
		class := act.If(d.alone, "", d.class)
		at := slices.IndexFunc(competitions, func(c competition) bool { return !d.alone && c.class == class })
		if at < 0 {
			at, competitions = len(competitions), append(competitions, competition{class: class})
		}
		c := &competitions[at]
		c.members, c.logWeights = append(c.members, i), append(c.logWeights, s.logWeights(d))
	}
	return competitions
}

func (s scenario) possible(records []*record) bool {
	return !slices.ContainsFunc(s.competitions(records), func(c competition) bool { return !deal.Exists(c.logWeights) })
}

func consistent(records []*record, low steepness) bool {
	all, _ := scenarios(records, low)
	return slices.ContainsFunc(all, func(s scenario) bool { return s.possible(records) })
}
