package rules

import "github.com/inkwick/inkwick/internal/variant"

// Prices has the tables that package shop applies to [Row.Price]. NetHack and [Blank] have only that of charisma.
// With the zero value, every customer pays alike.
type Prices struct {
	// Charisma says what a customer's charisma does to a price. The first row that fits applies.
	Charisma []CharismaRow `json:"charisma,omitempty"`

	// Unimpressed lists the races of shopkeeper who ignore the Charisma table.
	Unimpressed Set[Race] `json:"unimpressed,omitempty"`

	// OneDiscount stops the Charisma table from lowering a price that the Rates lower already.
	OneDiscount bool `json:"oneDiscount,omitempty"`

	// Rates change prices by who sells, who buys and what is sold. Every row that fits applies.
	Rates []Rate `json:"rates,omitempty"`

	// Materials says what a lamp's material does to its base price.
	Materials []MaterialRow `json:"materials,omitempty"`

	// Wear makes erosion change the base price of anything but a book or scroll; see docs/variants.md.
	Wear bool `json:"wear,omitempty"`

	// OfferCap, if it is set, stops an item from selling for more than it costs. Such an offer becomes the asking
	// price times OfferCap.
	OfferCap Factor `json:"offerCap,omitzero"`

	// LowOffersForAll lets a shopkeeper make low offers for identified items too.
	LowOffersForAll bool `json:"lowOffersForAll,omitempty"`

	// LowOffersOneIn tells package identify that one shopkeeper in n makes low offers, 4 by default. The game
	// decides which ones do.
	LowOffersOneIn int `json:"lowOffersOneIn,omitempty"`
}

// A Factor multiplies a price by Times and divides it by Over. Each is from 1 to 1000, and is 1 if it
// is left out.
type Factor struct {
	Times int `json:"times,omitempty"`
	Over  int `json:"over,omitempty"`

	// RoundUp rounds the result up, in a game that rounds after each factor.
	RoundUp bool `json:"roundUp,omitempty"`
}

// A Range is the numbers from From to To, both included. Either may be left out, for no limit.
type Range struct {
	From int `json:"from,omitempty"`
	To   int `json:"to,omitempty"`
}

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return (r.From == 0 || n >= r.From) && (r.To == 0 || n <= r.To) }

// A CharismaRow says what a range of charisma does to a shop's prices and offers.
type CharismaRow struct {
	Cha      Range  `json:"cha"`
	Asking   Factor `json:"asking,omitzero"`
	Offering Factor `json:"offering,omitzero"`
}

// A Rate changes a shop's prices and offers when all of its conditions hold. An empty condition always holds. The
// page docs/rulesets.md has an example.
type Rate struct {
	// Keepers lists races or species of shopkeeper. BlackMarket limits the rate to black markets.
	Keepers     Set[Race] `json:"keepers,omitempty"`
	BlackMarket bool      `json:"blackMarket,omitempty"`

	// The hero must be of one of the Races, of none of the ExceptRaces, and have one of the Roles.
	Races       Set[Race] `json:"races,omitempty"`
	ExceptRaces Set[Race] `json:"exceptRaces,omitempty"`
	Roles       Set[Role] `json:"roles,omitempty"`

	// Int and Cha are ranges for the hero's intelligence and charisma.
	Int Range `json:"int,omitzero"`
	Cha Range `json:"cha,omitzero"`

	// Goods limits the rate to some items. A type without a Kind stands for its whole class.
	Goods []Type `json:"goods,omitempty"`

	// Asking and Offering multiply the price and the offer. Stage says when, which decides the rounding: "early",
	// "late", or by default just after charisma.
	Stage    variant.Stage `json:"stage,omitempty"`
	Asking   Factor        `json:"asking,omitzero"`
	Offering Factor        `json:"offering,omitzero"`
}

// A MaterialRow multiplies the base price of a lamp of some material.
type MaterialRow struct {
	Material Material `json:"material"`

	// Kind limits the row to one kind of lamp, and wins over a row without one.
	Kind Kind `json:"kind,omitempty"`

	Factor Factor `json:"factor"`
}

func (p *Prices) unshare() {
	unshare(&p.Charisma)
	unshare(&p.Unimpressed)
	unshare(&p.Materials)
	p.Rates = cloneEach(p.Rates, func(rate *Rate) {
		unshare(&rate.Keepers)
		unshare(&rate.Races)
		unshare(&rate.ExceptRaces)
		unshare(&rate.Roles)
		unshare(&rate.Goods)
	})
}
