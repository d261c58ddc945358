package identify

import (
	"slices"

	"github.com/inkwick/inkwick/item"
)

// A dossier is what the evidence says of one subject, leaving aside all others. Its slices are
// never written once made, so a copy can be changed and then thrown away.
type dossier struct {
	subject

	// weights are in proportion to the chance of the evidence under each kind.
	weights []float64

	// taken has the evidence so far, as saved, and found the items whose finding has counted.
	taken []string
	found []item.Ref

	// markUps is what its prices say of each item, and offers what they say of each shopkeeper.
	markUps, offers []bargain
}

// tied reports whether what the subject is can bear on any other.
func (d *dossier) tied() bool { return !d.alone || len(d.offers) > 0 }

// faint is the least that a weight can be beside the greatest, so that what is possible never
// underflows into what is not.
const faint = 1e-150

func (d *dossier) multiply(factors []float64) {
	weights := make([]float64, len(factors))
	for k, factor := range factors {
		if factor > 0 && d.weights[k] > 0 {
			weights[k] = d.weights[k] * max(factor, faint)
		}
	}
	rescale(weights, faint)
	d.weights = weights
}

// rescale makes the greatest weight 1 and raises the other positive ones to a floor. It returns
// what the greatest was.
func rescale(weights []float64, floor float64) float64 {
	most := slices.Max(weights)
	for k, weight := range weights {
		if weight > 0 {
			weights[k] = max(weight/most, floor)
		}
	}
	return most
}

// terms is a set of the two ways in which a price may have been set. Steep is a mark-up or a low offer.
type terms uint8

const (
	fair terms = 1 << iota
	steep
	either = fair | steep
)

// chance is how often NetHack's items and shopkeepers have such terms.
func (t terms) chance() float64 { return [...]float64{fair: 0.75, steep: 0.25, either: 1}[t] }

// A bargain has, for each kind, the terms that fit all prices of one item or shopkeeper.
type bargain struct {
	ref  item.Ref
	fits []terms
}

// amend returns the bargains with a fresh copy of the one for ref, and that copy's terms.
func amend(bargains []bargain, ref item.Ref, kinds int) ([]bargain, []terms) {
	i := slices.IndexFunc(bargains, func(b bargain) bool { return b.ref == ref })
	if i < 0 {
		fits := slices.Repeat([]terms{either}, kinds)
		return append(slices.Clip(bargains), bargain{ref, fits}), fits
	}
	bargains = slices.Clone(bargains)
	bargains[i].fits = slices.Clone(bargains[i].fits)
	return bargains, bargains[i].fits
}
