package rules

import "github.com/inkwick/inkwick/internal/variant"

// Prices has the tables that package shop applies to each kind's [Row.Price]. NetHack and [Blank] have only one for
// charisma. With the zero value, every customer pays alike.
type Prices struct {
	// Charisma says what a customer's charisma does to a price. Only the first row that fits applies.
	Charisma []CharismaRow `json:"charisma,omitempty"`

	// Unimpressed lists the races of shopkeeper who ignore the Charisma table.
	Unimpressed Set[Race] `json:"unimpressed,omitempty"`

	// OneDiscount stops the Charisma table from lowering a price that the Rates lower already.
	OneDiscount bool `json:"oneDiscount,omitempty"`

	// Rates change prices according to who sells, who buys and what is sold. Every row that fits
	// applies. Within a stage the rows apply in order, except that those which name Goods come last.
	Rates []Rate `json:"rates,omitempty"`

	// Materials says what a lamp's material does to its base price.
	Materials []MaterialRow `json:"materials,omitempty"`

	// Wear makes erosion change the base price of anything but a book or scroll. Immunity to it doubles the price.
	// Then each of its two sorts takes off 2 at the first step, or divides by 2 at the second, or by 3 at the
	// third. A diluted potion counts as burnt by one step.
	Wear bool `json:"wear,omitempty"`

	// OfferCap, if set, stops a hero from selling an item for more than it costs. An offer that is
	// above the shopkeeper's asking price becomes that price times OfferCap.
	OfferCap Factor `json:"offerCap,omitzero"`

	// LowOffersForAll lets a shopkeeper make low offers for identified items too. An offer of 4 gold pieces or less
	// is then never lowered.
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

	// RoundUp rounds the result up, where a game rounds after each factor. Taking a third off 10 then leaves 7.
	RoundUp bool `json:"roundUp,omitempty"`
}

// A Range is the numbers from From to To, both included. Either may be left out, for no limit.
type Range struct {
	From int `json:"from,omitempty"`
	To   int `json:"to,omitempty"`
}

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return (r.From == 0 || n >= r.From) && (r.To == 0 || n <= r.To) }

// A CharismaRow says what a range of charisma does to the price that a shop asks, and to its offers.
type CharismaRow struct {
	Cha      Range  `json:"cha"`
	Asking   Factor `json:"asking,omitzero"`
	Offering Factor `json:"offering,omitzero"`
}

// A Rate changes the price that a shop asks, and its offers, when all of its conditions hold. A
// condition that is left empty always holds. This one makes dwarves charge elves half as much again:
//
//	Rate{Keepers: Set[Race]{"dwarf"}, Races: Set[Race]{"elf"}, Asking: Factor{Times: 3, Over: 2}}
type Rate struct {
	// Keepers lists races or species of shopkeeper. BlackMarket limits the rate to black markets.
	Keepers     Set[Race] `json:"keepers,omitempty"`
	BlackMarket bool      `json:"blackMarket,omitempty"`

	// The hero must be of one of the Races, of none of the ExceptRaces, and have one of the Roles.
	Races       Set[Race] `json:"races,omitempty"`
	ExceptRaces Set[Race] `json:"exceptRaces,omitempty"`
	Roles       Set[Role] `json:"roles,omitempty"`

	// Int and Cha are conditions on the hero's intelligence and charisma.
	Int Range `json:"int,omitzero"`
	Cha Range `json:"cha,omitzero"`

	// Goods limits the rate to some items. A type without a Kind stands for its whole class.
	Goods []Type `json:"goods,omitempty"`

	// Stage says when the two factors apply, which decides the rounding. The default is after charisma. "early"
	// is before it, and before an offer is halved. "late" is last, with each factor rounded by itself.
	Stage    variant.Stage `json:"stage,omitempty"`
	Asking   Factor        `json:"asking,omitzero"`
	Offering Factor        `json:"offering,omitzero"`
}

// A MaterialRow multiplies the base price of a lamp that is made of some material.
type MaterialRow struct {
	Material Material `json:"material"`

	// Kind, if set, limits the row to one kind of lamp. Such a row wins over one without a Kind.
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
