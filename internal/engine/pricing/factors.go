package pricing

import (
	"math"

	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/rules"
)

// Factors are what a ruleset's tables do to one side of a deal: the asking price or the offer.
type Factors struct {
	// Charisma is from [rules.Prices.Charisma]. The asking price has none if that is the [Standard] table.
	Charisma rules.Factor `json:"charisma,omitzero"`

	// Early, Middle and Late have the factors of the rates that fit, by [rules.Rate.Stage] and in order.
	// If more than three fit, the third is the product of all but the first two.
	Early  [3]rules.Factor `json:"early,omitzero"`
	Middle [3]rules.Factor `json:"middle,omitzero"`
	Late   [3]rules.Factor `json:"late,omitzero"`
}

// add puts a factor after those that its stage has.
func (f *Factors) add(stage variant.Stage, factor rules.Factor) {
	slots := &f.Middle
	switch stage {
	case variant.StageEarly:
		slots = &f.Early
	case variant.StageLate:
		slots = &f.Late
	}
	for i := range slots {
		if slots[i] == (rules.Factor{}) {
			slots[i] = factor
			return
		}
	}
	last := &slots[len(slots)-1]
	*last = product(*last, factor)
}

// product multiplies two factors. It is exact unless a term would not fit in 32 bits.
func product(a, b rules.Factor) rules.Factor {
	num, den := float64(max(a.Times, 1))*float64(max(b.Times, 1)), float64(max(a.Over, 1))*float64(max(b.Over, 1))
	excess := max(num/math.MaxInt32, den/math.MaxInt32, 1)
	return rules.Factor{Times: int(num / excess), Over: int(den / excess), RoundUp: a.RoundUp}
}
