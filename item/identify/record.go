package identify

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A record is what the evidence says of one subject, leaving aside all others.
type record struct {
	subject
	// logWeights are, up to a constant, the logarithms of the chance of the evidence under each kind.
	// The slice is replaced and never written.
	logWeights []float64
	// taken has the evidence so far, as saved, and found has the items whose finding has counted.
	taken map[string]bool
	found map[item.Ref]bool
	// markUps is what its prices say of each item, and offers is what they say of each shopkeeper.
	markUps, offers map[item.Ref]priceConstraint
	// races is what its prices say of each shopkeeper whose race is untold.
	races map[item.Ref]raceWeights
}

func newRecord(s subject, weights []float64) record {
	d := record{
		subject: s, logWeights: make([]float64, len(weights)), taken: map[string]bool{}, found: map[item.Ref]bool{},
		markUps: map[item.Ref]priceConstraint{}, offers: map[item.Ref]priceConstraint{}, races: map[item.Ref]raceWeights{},
	}
	d.multiply(weights)
	return d
}

func (d *record) multiply(factors []float64) { d.multiplyBy(factors, 1) }

// multiplyBy multiplies the weights by the factors, n times over.
func (d *record) multiplyBy(factors []float64, n int) {
	logWeights := make([]float64, len(factors))
	for k, factor := range factors {
		logWeights[k] = d.logWeights[k] + float64(n)*math.Log(factor)
	}
	d.logWeights = logWeights
}

// terms is a set of the two ways in which a price may have been set. Steep is a mark-up or a low offer.
type terms uint8

const (
	fair terms = 1 << iota
	steep
	either = fair | steep
)

// A steepness is how often terms are steep.
type steepness float64

// markUps is the share of items that NetHack marks up.
const markUps steepness = 0.25

// lowOffers returns the share of shopkeepers who make low offers.
func lowOffers(r *rules.Ruleset) steepness { return 1 / steepness(cmp.Or(r.Prices.LowOffersOneIn, 4)) }

// of returns how often the terms are one of a set.
func (s steepness) of(t terms) float64 {
	return [...]float64{fair: 1 - float64(s), steep: float64(s), either: 1}[t]
}

// A priceConstraint has, for each kind, the terms that fit all prices of one item or shopkeeper.
type priceConstraint []terms

// copyOrAny returns a copy, or for nil one that any terms fit.
func (b priceConstraint) copyOrAny(kinds int) priceConstraint {
	if b == nil {
		return slices.Repeat(priceConstraint{either}, kinds)
	}
	return slices.Clone(b)
}
