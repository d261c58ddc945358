package shop

import (
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Parties are the facts about a shopkeeper and a hero that a [rules.Rate] can ask for, apart from
// charisma. [Keeper.Tariff] leaves them empty if no table of the ruleset reads them.
type Parties struct {
	// Keeper and BlackMarket are from [Keeper.Race] and [Keeper.BlackMarket].
	Keeper      rules.Race `json:"keeper,omitempty"`
	BlackMarket bool       `json:"blackMarket,omitempty"`

	// Role, Race and Int are the hero's.
	Role item.Role  `json:"role,omitempty"`
	Race rules.Race `json:"race,omitempty"`
	Int  int        `json:"int,omitempty"`
}

// Goods are the facts about an item that can change its price, apart from its base price.
type Goods struct {
	Type item.Type

	// Material is empty for an item of its kind's usual material.
	Material rules.Material
	Erosion  item.Erosion

	// MarkedUp reports that the shop asks a third more for this item. It matters here only for a
	// limit on offers, so pass it to [Tariff.Price] too.
	MarkedUp bool
}

// Tariff returns the terms that the shopkeeper gives a hero. In a ruleset whose prices depend on the
// item too, follow it with [Tariff.For].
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
		Stepwise: r.Quirks.Has(quirk.StepwisePrices), OfferCap: prices.OfferCap, LowOffersForAll: prices.LowOffersForAll,
	}
	t.DupeBuysOnly = t.Dupe && !foolish && hero.Is.Has(item.PlainShirt) && r.Quirks.Has(quirk.PlainShirtSells)
	if len(prices.Rates)+len(prices.Unimpressed) > 0 {
		t.Parties = Parties{k.Race, k.BlackMarket, hero.Role, hero.Race, hero.Int}
	}
	for i := range prices.Rates {
		if rate := &prices.Rates[i]; len(rate.Goods) == 0 {
			t.apply(rate)
		}
	}
	if len(prices.Charisma) > 0 {
		t.charm(prices)
	}
	return t
}

// For returns the terms for one item. It adds what [rules.Prices] says of the item's material and wear,
// and the rates that name its type. Call it once, on a result of [Keeper.Tariff].
func (t Tariff) For(r *rules.Ruleset, goods Goods) Tariff {
	if r == nil {
		return t
	}
	prices := &r.Prices
	for i := range prices.Rates {
		if rate := &prices.Rates[i]; includes(rate.Goods, goods.Type) {
			t.apply(rate)
		}
	}
	for _, row := range prices.Materials {
		if spelling.Same(row.Material, goods.Material) && (row.Kind == goods.Type.Kind || row.Kind == "" && t.Material == rules.Factor{}) {
			t.Material = row.Factor
			t.Material.Times = max(t.Material.Times, 1)
		}
	}
	if class := goods.Type.Class; prices.Wear && class != item.Book && class != item.Scroll {
		t.Wear = goods.Erosion
	}
	t.MarkedUp = goods.MarkedUp && t.OfferCap != rules.Factor{}
	return t
}

// includes reports whether a list has a type, or its whole class.
func includes(list []item.Type, t item.Type) bool {
	return slices.Contains(list, t) || slices.Contains(list, item.Type{Class: t.Class})
}

// apply adds the factors of a rate, if it fits the parties.
func (t *Tariff) apply(rate *rules.Rate) {
	p := &t.Parties
	if admits(rate.Keepers, p.Keeper) && (p.BlackMarket || !rate.BlackMarket) &&
		admits(rate.Races, p.Race) && !rate.ExceptRaces.Has(p.Race) && admits(rate.Roles, p.Role) &&
		rate.Int.Has(p.Int) && rate.Cha.Has(t.Cha) {
		t.Asking.add(rate.Stage, rate.Asking)
		t.Offering.add(rate.Stage, rate.Offering)
	}
}

func admits[T ~string](condition rules.Set[T], name T) bool {
	return len(condition) == 0 || condition.Has(name)
}

// charm looks the hero up in the ruleset's own table of charisma.
func (t *Tariff) charm(prices *rules.Prices) {
	t.Asking.Charisma = rules.Factor{Times: 1} // the zero value would mean NetHack's table
	i := slices.IndexFunc(prices.Charisma, func(row rules.CharismaRow) bool { return row.Cha.Has(t.Cha) })
	if i < 0 || prices.Unimpressed.Has(t.Parties.Keeper) {
		return
	}
	row, asking := prices.Charisma[i], &t.Asking
	rates := price{num: 1, den: 1}.times(asking.Early[:]...).times(asking.Middle[:]...).times(asking.Late[:]...)
	secondDiscount := prices.OneDiscount && rates.num < rates.den && max(row.Asking.Times, 1) < row.Asking.Over
	if row.Asking != (rules.Factor{}) && !secondDiscount {
		asking.Charisma = row.Asking
	}
	t.Offering.Charisma = row.Offering
}
