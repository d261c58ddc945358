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
