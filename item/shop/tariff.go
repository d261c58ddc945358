package shop

import (
	"math"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// A Tariff is the terms on which a shop deals with one customer. Its methods roll no dice and do
// not allocate. On every platform their results stop at [math.MaxInt32].
type Tariff struct {
	// Cha is the customer's charisma.
	Cha int `json:"cha"`

	// Dupe is a customer who looks easy to cheat.
	Dupe bool `json:"dupe,omitempty"`

	// Surcharge is set once the shopkeeper has been angered.
	Surcharge bool `json:"surcharge,omitempty"`

	// Stepwise rounds after each factor, as under [quirk.StepwisePrices]. Otherwise the exact
	// product is rounded once, halves up.
	Stepwise bool `json:"stepwise,omitempty"`
}

const (
	worldlyLevel = 15 // from which a gullible role is no longer a dupe
	nominalPrice = 5  // asked for what is worth nothing
)

// Tariff returns the terms that the shopkeeper gives a hero. A dupe is one who has
// [item.WearsDunceCap] or [item.ShirtShowing], or is below level 15 in a [rules.Gullible] role.
func (k Keeper) Tariff(r *rules.Ruleset, hero *item.Hero) Tariff {
	return Tariff{
		Cha: hero.Cha,
		Dupe: hero.Is.Has(item.WearsDunceCap) || hero.Is.Has(item.ShirtShowing) ||
			hero.Level < worldlyLevel && r.Role(hero.Role).Has(rules.Gullible),
		Surcharge: k.Surcharge,
		Stepwise:  r.Quirks.Has(quirk.StepwisePrices),
	}
}

// Price returns what is asked for one item of a base price, which is at least 1. A base of 0
// counts as 5. A mark-up adds a third, and so does being a dupe. Charisma then multiplies it:
//
//	to 5   6-7   8-10   11-15   16-17   18    from 19
//	2      3/2   4/3    1       3/4     2/3   1/2
//
// Last, a surcharge adds a third, rounded up.
func (t Tariff) Price(base int, markedUp bool) int {
	price := int64(act.If(base > 0, min(base, math.MaxInt32), nominalPrice))
	markUp, dupe, charm := act.If(markedUp, thirdMore, whole), act.If(t.Dupe, thirdMore, whole), charisma(t.Cha)
	if t.Stepwise {
		price = charm.step(dupe.step(markUp.step(price)))
	} else {
		price = roundOnce(price, markUp, dupe, charm)
	}
	price = max(price, 1)
	if t.Surcharge {
		price += (price + 2) / 3
	}
	return amount(price)
}

// Offer returns what is offered for a stack of count items of a base price: half their worth, or
// a third to a dupe. A low offer is three quarters of that.
func (t Tariff) Offer(base, count int, low bool) int {
	worth := int64(amount(int64(base))) * int64(min(max(count, 0), item.MaxCount))
	share, cut := act.If(t.Dupe, third, half), act.If(low, quarterLess, whole)
	if t.Stepwise {
		return amount(cut.step(share.step(worth)))
	}
	return amount(roundOnce(worth, share, cut, whole))
}

// A factor is a fraction, in twelfths.
type factor int64

const (
	third       factor = 4
	half        factor = 6
	thirdLess   factor = 8
	quarterLess factor = 9
	whole       factor = 12
	thirdMore   factor = 16
	halfMore    factor = 18
	double      factor = 24
)

func charisma(cha int) factor {
	switch {
	case cha <= 5:
		return double
	case cha <= 7:
		return halfMore
	case cha <= 10:
		return thirdMore
	case cha <= 15:
		return whole
	case cha <= 17:
		return quarterLess
	case cha == 18:
		return thirdLess
	}
	return half
}

// step applies one factor in whole zorkmids. A share is rounded down; of anything else, it is the
// part added or taken off that is.
func (f factor) step(price int64) int64 {
	if f <= half {
		return price * int64(f) / int64(whole)
	}
	return price + price*int64(f-whole)/int64(whole)
}

func roundOnce(price int64, a, b, c factor) int64 {
	const unit = int64(whole * whole * whole)
	return (price*int64(a*b*c) + unit/2) / unit
}

func amount(zorkmids int64) int { return int(min(max(zorkmids, 0), math.MaxInt32)) }
