package shop

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Tariff is the terms on which one shop deals with one customer. Get one from [Keeper.Tariff]. For
// NetHack's own prices a literal such as Tariff{Cha: 12} will do.
//
// Its methods roll no dice and do not allocate. No result is above [math.MaxInt32].
type Tariff struct {
	// Cha is the customer's charisma.
	Cha int `json:"cha"`

	// Dupe reports that the customer looks easy to cheat.
	Dupe bool `json:"dupe,omitempty"`

	// Surcharge reports that the shopkeeper has been angered, and so asks more.
	Surcharge bool `json:"surcharge,omitempty"`

	// Terms is what the ruleset's tables come to for this deal. Leave it as Keeper.Tariff has set it.
	pricing.Terms
}

const nominalPrice = 5 // asked for what is worth nothing

var (
	thirdMore   = rules.Factor{Times: 4, Over: 3}
	quarterLess = rules.Factor{Times: 3, Over: 4, RoundUp: true}
)

// Price returns what the shop asks for one item with the given base price. The result is at least 1,
// and a base price of 0 counts as 5. A mark-up adds a third, and so does being a dupe. In NetHack,
// charisma then multiplies the price:
//
//	to 5   6-7   8-10   11-15   16-17   18    from 19
//	2      3/2   4/3    1       3/4     2/3   1/2
//
// A surcharge then adds a third, rounded up. [rules.Rate.Stage] says where a game's own rates come in.
func (t Tariff) Price(base int, markedUp bool) int {
	p := t.worth(act.If(base > 0, base, nominalPrice), 1)
	if markedUp {
		p = p.times(thirdMore)
	}
	p = p.times(t.Asking.Early[:]...)
	if t.Dupe {
		p = p.times(thirdMore)
	}
	charm := t.Asking.Charisma
	if charm == (rules.Factor{}) {
		charm = pricing.Charisma(pricing.Standard(), t.Cha).Asking
	}
	p = p.times(charm).times(t.Asking.Middle[:]...).rounded(1)
	if t.Surcharge {
		p = p.times(rules.Factor{Times: 4, Over: 3, RoundUp: true})
	}
	return max(p.times(t.Asking.Late[:]...).zorkmids(), 1)
}

// Offer returns what the shop offers for a stack of count items with the given base price. In NetHack
// that is half of their worth, or a third for a dupe. A low offer is three quarters of that.
func (t Tariff) Offer(base, count int, low bool) int {
	const trifle = 4 // LowOffersForAll leaves an offer of this much alone
	count = min(count, item.MaxCount)
	if base <= 0 || count <= 0 {
		return 0
	}
	p := t.share(base, count)
	if low && (!t.LowOffersForAll || p.num > trifle*p.den) {
		p = p.times(quarterLess)
	}
	p = p.times(t.Offering.Charisma).times(t.Offering.Middle[:]...).rounded(act.If(t.Stepwise, 0.0, 1))
	offer := p.times(t.Offering.Late[:]...).zorkmids()
	if t.OfferCap == (rules.Factor{}) {
		return offer
	}
	t.Surcharge = false
	asked := t.Price(base, t.MarkedUp)
	if int64(offer) <= int64(asked)*int64(count) {
		return offer
	}
	return price{float64(asked), 1, true}.times(t.OfferCap, rules.Factor{Times: count}).zorkmids()
}

// share returns the part of a stack's worth that an offer starts from.
func (t *Tariff) share(base, count int) price {
	return t.worth(base, count).times(t.Offering.Early[:]...).times(rules.Factor{Over: act.If(t.Dupe && !t.DupeBuysOnly, 3, 2)})
}

// worth returns the base price of a stack, with its wear and material.
func (t *Tariff) worth(base, count int) price {
	each := int64(amount(int64(base)))
	if t.Wear.Proof {
		each *= 2
	}
	for _, step := range [...]int{t.Wear.Burnt, t.Wear.Corroded} {
		switch {
		case step == 1:
			each = max(each-2, 0)
		case step > 1:
			each /= int64(step)
		}
	}
	return price{float64(each * int64(count)), 1, t.Stepwise}.times(t.Material)
}
