// Package pricing works out what a ruleset's price tables come to for one deal. Package shop applies the result,
// and package identify varies it.
package pricing

import (
	"slices"

	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Terms are the computed part of a shop's tariff. A tracker's save holds them, under these keys.
type Terms struct {
	// DupeBuysOnly means that looking easy to cheat changes only asking prices.
	DupeBuysOnly bool `json:"dupeBuysOnly,omitempty"`

	// Stepwise rounds after each factor, as the quirk "stepwise-prices" does. Otherwise the exact product is
	// rounded once, halves up.
	Stepwise bool `json:"stepwise,omitempty"`

	// Asking and Offering are what the tables of rules.Prices come to for these Parties.
	Asking   Factors `json:"asking,omitzero"`
	Offering Factors `json:"offering,omitzero"`
	Parties  Parties `json:"parties,omitzero"`

	// OfferCap and LowOffersForAll are copies of those fields of rules.Prices.
	OfferCap        rules.Factor `json:"offerCap,omitzero"`
	LowOffersForAll bool         `json:"lowOffersForAll,omitempty"`

	// Material, Wear and MarkedUp are about one item, and For sets them. The first two change
	// the base price. MarkedUp says which asking price OfferCap compares an offer with.
	Material rules.Factor `json:"material,omitzero"`
	Wear     item.Erosion `json:"wear,omitzero"`
	MarkedUp bool         `json:"markedUp,omitempty"`
}

// Parties are the facts about a shopkeeper and a hero that a [rules.Rate] can ask for, apart from
// charisma. They are empty if no table of the ruleset reads them.
type Parties struct {
	// Keeper and BlackMarket are the shopkeeper's.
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
	// limit on offers.
	MarkedUp bool
}

// For returns a deal's terms for one item. It adds what [rules.Prices] says of the item's material and wear,
// and the rates that name its type. Call it once. cha is the hero's charisma.
func For(t Terms, r *rules.Ruleset, cha int, goods Goods) Terms {
	prices := &r.Prices
	for i := range prices.Rates {
		if rate := &prices.Rates[i]; Includes(rate.Goods, goods.Type) {
			Apply(&t, rate, cha)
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

// Includes reports whether a list has a type, or its whole class.
func Includes(list []item.Type, t item.Type) bool {
	return slices.Contains(list, t) || slices.Contains(list, item.Type{Class: t.Class})
}

// Apply adds the factors of a rate, if it fits the parties.
func Apply(t *Terms, rate *rules.Rate, cha int) {
	p := &t.Parties
	if admits(rate.Keepers, p.Keeper) && (p.BlackMarket || !rate.BlackMarket) &&
		admits(rate.Races, p.Race) && !rate.ExceptRaces.Has(p.Race) && admits(rate.Roles, p.Role) &&
		rate.Int.Has(p.Int) && rate.Cha.Has(cha) {
		t.Asking.add(rate.Stage, rate.Asking)
		t.Offering.add(rate.Stage, rate.Offering)
	}
}

func admits[T ~string](condition rules.Set[T], name T) bool {
	return len(condition) == 0 || condition.Has(name)
}
