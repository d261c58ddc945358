package shop

import (
	"math"

	"github.com/inkwick/inkwick/item/rules"
)

// A price is an amount of money while factors are applied to it. The two parts of the fraction are
// whole numbers. They are floats so that a long chain of factors loses precision and cannot overflow.
type price struct {
	num, den float64
	// stepwise rounds after each factor.
	stepwise bool
}

func (p price) times(factors ...rules.Factor) price {
	for _, f := range factors {
		if f == (rules.Factor{}) {
			continue
		}
		p.num, p.den = p.num*float64(max(f.Times, 1)), p.den*float64(max(f.Over, 1))
		switch {
		case !p.stepwise:
		case f.RoundUp:
			p.num, p.den = math.Ceil(p.num/p.den), 1
		default:
			p.num, p.den = math.Floor(p.num/p.den), 1
		}
	}
	return p
}

// rounded returns the nearest whole amount, halves up, but no less than least. Any further factor is
// then rounded by itself.
func (p price) rounded(least float64) price {
	return price{max(math.Floor((2*p.num+p.den)/(2*p.den)), least), 1, true}
}

// zorkmids returns a rounded price.
func (p price) zorkmids() int { return int(min(p.num, math.MaxInt32)) }

func amount(zorkmids int64) int { return int(min(max(zorkmids, 0), math.MaxInt32)) }

// Factors are what a ruleset's tables do to one side of a deal: the asking price or the offer.
type Factors struct {
	// Charisma is from [rules.Prices.Charisma]. If it is set for the asking price, it replaces NetHack's
	// table of charisma.
	Charisma rules.Factor `json:"charisma,omitzero"`

	// Early, Middle and Late have the factors of the rates that fit, by [rules.Stage] and in order.
	// If more than three fit, the third is the product of all but the first two.
	Early  [3]rules.Factor `json:"early,omitzero"`
	Middle [3]rules.Factor `json:"middle,omitzero"`
	Late   [3]rules.Factor `json:"late,omitzero"`
}

// add puts a factor after those that its stage has.
func (f *Factors) add(stage rules.Stage, factor rules.Factor) {
	slots := &f.Middle
	switch stage {
	case rules.StageEarly:
		slots = &f.Early
	case rules.StageLate:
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
	p := price{num: 1, den: 1}.times(a, b)
	excess := max(p.num/math.MaxInt32, p.den/math.MaxInt32, 1)
	return rules.Factor{Times: int(p.num / excess), Over: int(p.den / excess), RoundUp: a.RoundUp}
}
