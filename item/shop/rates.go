package shop

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Tariff returns the terms that the shopkeeper gives a hero. It leaves out what depends on the item, such
// as its material, which [Keeper.Price] and [Keeper.Offer] add.
//
// The hero is a dupe if [item.WearsDunceCap] or [item.ShirtShowing] is set, or when below level 15 in
// a [rules.Gullible] role. With the quirk "plain-shirt-sells", an [item.PlainShirt] makes a dupe only of a buyer.
func (k Keeper) Tariff(r *rules.Ruleset, hero *item.Hero) Tariff {
	const worldlyLevel = 15
	if r == nil || hero == nil {
		return Tariff{}
	}
	prices := &r.Prices
	foolish := hero.Is.Has(item.WearsDunceCap) || hero.Level < worldlyLevel && r.Role(hero.Role).Has(rules.Gullible)
	t := Tariff{
		Cha: hero.Cha, Dupe: foolish || hero.Is.Has(item.ShirtShowing), Surcharge: k.Surcharge,
		Terms: pricing.Terms{Stepwise: r.Quirks.Has(quirk.StepwisePrices), OfferCap: prices.OfferCap, LowOffersForAll: prices.LowOffersForAll},
	}
	t.DupeBuysOnly = t.Dupe && !foolish && hero.Is.Has(item.PlainShirt) && r.Quirks.Has(quirk.PlainShirtSells)
	if len(prices.Rates)+len(prices.Unimpressed) > 0 {
		t.Parties = pricing.Parties{Keeper: k.Race, BlackMarket: k.BlackMarket, Role: hero.Role, Race: hero.Race, Int: hero.Int}
	}
	for i := range prices.Rates {
		if rate := &prices.Rates[i]; len(rate.Goods) == 0 {
			pricing.Apply(&t.Terms, rate, t.Cha)
		}
	}
	t.charm(prices)
	return t
}

// tariffFor returns the terms for one item.
func (k Keeper) tariffFor(s *item.Scene, goods pricing.Goods) Tariff {
	t := k.Tariff(s.Rules, &s.Hero)
	t.Terms = pricing.For(t.Terms, s.Rules, t.Cha, goods)
	return t
}

// charm looks the hero up in the ruleset's table of charisma.
func (t *Tariff) charm(prices *rules.Prices) {
	if slices.Equal(prices.Charisma, pricing.Standard().Charisma) && len(prices.Unimpressed) == 0 && !prices.OneDiscount {
		return // the tariff stays equal to a literal one
	}
	t.Asking.Charisma = rules.Factor{Times: 1}
	if prices.Unimpressed.Has(t.Parties.Keeper) {
		return
	}
	row, asking := pricing.Charisma(prices, t.Cha), &t.Asking
	rates := price{num: 1, den: 1}.times(asking.Early[:]...).times(asking.Middle[:]...).times(asking.Late[:]...)
	secondDiscount := prices.OneDiscount && rates.num < rates.den && max(row.Asking.Times, 1) < row.Asking.Over
	if row.Asking != (rules.Factor{}) && !secondDiscount {
		asking.Charisma = row.Asking
	}
	t.Offering.Charisma = row.Offering
}
