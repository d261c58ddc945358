package identify

import (
	"fmt"
	"math"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/scroll"
)

// Asked is the price that a shop asks for one of a stack. As in NetHack, one item in four is taken
// to be marked up, and to stay so in every shop; so further quotes for one [Thing.Ref] say nothing
// new, unless a merged or split stack has changed its mark-up.
type Asked struct {
	Thing Thing `json:"thing"`
	Price int   `json:"price"`

	// Tariff is from [shop.Keeper.Tariff].
	Tariff shop.Tariff `json:"tariff"`
}

func (e Asked) String() string {
	return fmt.Sprintf("%d is asked for %v at charisma %d", e.Price, e.Thing, e.Tariff.Cha)
}

func (e Asked) entry() (Thing, entry) { return e.Thing, entry{Asked: &e} }

func (e Asked) apply(q *weighing) error {
	const remarked = 0.01 // the chance that a stack's mark-up changes between two quotes
	if e.Price < 1 {
		return fmt.Errorf("%w: a price of %d for %v", item.ErrInvalid, e.Price, e.Thing)
	}
	before := q.markUps[e.Thing.Ref].copyOrAny(len(q.rows))
	put(q, q.markUps, e.Thing.Ref, before)
	factors := make([]float64, len(q.rows))
	for k, row := range q.rows {
		fit := askedTerms(e.Tariff, row.Price, e.Price)
		if both := fit & before[k]; both != 0 {
			factors[k], before[k] = both.chance()/before[k].chance(), both
		} else {
			factors[k], before[k] = remarked*fit.chance(), fit
		}
	}
	q.multiply(factors)
	return nil
}

func askedTerms(tariff shop.Tariff, base, price int) terms {
	plain := tariff.Price(base, false)
	if plain > price {
		return 0
	}
	return termsOf(plain == price, tariff.Price(base, true) == price)
}

func termsOf(fairFits, steepFits bool) terms {
	return act.If(fairFits, fair, 0) | act.If(steepFits, steep, 0)
}

// Offered is what a shopkeeper offers for a whole stack. As in NetHack, one shopkeeper in four is
// taken to make low offers, so what one has bid for one thing helps to read the bids for others.
// Under [quirk.LowOfferRolled] each different offer is a roll of its own instead.
type Offered struct {
	Thing Thing `json:"thing"`

	// Keeper is the game's handle for the shopkeeper.
	Keeper item.Ref `json:"keeper,omitempty"`

	// Outcome and Amount are those of a [shop.Offer]. An empty Outcome is [notice.ShopOffer].
	// [notice.ShopUninterested] teaches nothing, since it may be the shop and not the price.
	Outcome notice.ID `json:"outcome,omitempty"`
	Amount  int       `json:"amount"`

	// Tariff is from [shop.Keeper.Tariff]. Only Dupe matters.
	Tariff shop.Tariff `json:"tariff"`
}

func (e Offered) String() string { return fmt.Sprintf("%d is offered for %v", e.Amount, e.Thing) }

func (e Offered) entry() (Thing, entry) { return e.Thing, entry{Offered: &e} }

func (e Offered) apply(q *weighing) error {
	keeper, want := shop.Keeper{}, shop.Offer{Outcome: e.Outcome, Amount: e.Amount}
	switch e.Outcome {
	case "", notice.ShopOffer:
		keeper.Gold, want.Outcome = math.MaxInt32, notice.ShopOffer
	case notice.ShopOfferShort:
		keeper.Gold = e.Amount
	case notice.ShopOfferCredit:
	case notice.ShopUninterested:
		return nil
	default:
		return fmt.Errorf("%w: %q is no offer", item.ErrInvalid, e.Outcome)
	}
	if e.Amount < 0 {
		return fmt.Errorf("%w: an offer of %d for %v", item.ErrInvalid, e.Amount, e.Thing)
	}
	if e.Thing.Kind != "" {
		return nil // nobody bids low for what the hero knows
	}
	fairly, meanly, err := e.chances(q, keeper, want)
	if err != nil {
		return err
	}
	if q.rules.Quirks.Has(quirk.LowOfferRolled) {
		q.multiply(fairly)
		return nil
	}
	fits := q.offers[e.Keeper].copyOrAny(len(q.rows))
	factors := make([]float64, len(fits))
	for k := range fits {
		fits[k] &= termsOf(fairly[k] > 0, meanly[k] > 0)
		factors[k] = weightIf(fits[k] != 0)
	}
	q.noteOffer(e.Keeper, fits)
	q.multiply(factors)
	return nil
}

// chances returns, for each kind, the chance of the offer from a shopkeeper who is fair, and from one
// who makes low offers. A bid depends on the base price alone, so a stack of scrolls at that price
// stands in for an item of any class.
func (e Offered) chances(q *weighing, keeper shop.Keeper, want shop.Offer) (fairly, meanly []float64, err error) {
	r, hero := *q.rules, item.Hero{}
	r.Scrolls.Rows = []rules.ScrollRow{{Row: rules.Row{Kind: "goods"}}}
	r.Loot.Shops = []rules.ShopRow{{Shop: rules.GeneralStore, Buys: []item.Type{{Class: item.Scroll}}}}
	if e.Tariff.Dupe {
		hero.Is.Add(item.WearsDunceCap)
	}
	type sale struct {
		price int
		low   bool
	}
	n, goods := len(q.rows), &scroll.Scroll{Kind: "goods", State: item.State{Count: e.Thing.Count}}
	sales := make([]sale, 2*n)
	for k, row := range q.rows {
		sales[k], sales[n+k] = sale{row.Price, false}, sale{row.Price, true}
	}
	offers, err := simulate.ByKey(&r, hero, sales, func(s *item.Scene, of sale) (shop.Offer, error) {
		r.Scrolls.Rows[0].Price, keeper.LowOffers = of.price, of.low
		return keeper.Offer(s, goods)
	})
	if err != nil {
		return nil, nil, err
	}
	chances := simulate.Likelihoods(offers, func(offer shop.Offer) bool { return offer == want })
	return chances[:n], chances[n:], nil
}

// KindsAsked returns the kinds of a class for which a shop may ask that price, with the chance of
// each for a random item of which nothing else is known. It returns none if no kind fits.
func KindsAsked(r *rules.Ruleset, class item.Class, tariff shop.Tariff, price int) Candidates {
	return kindsAt(r, class, func(base int) terms { return askedTerms(tariff, base, price) })
}

// KindsOffered is [KindsAsked] for the gold that is offered for a single item.
func KindsOffered(r *rules.Ruleset, class item.Class, tariff shop.Tariff, amount int) Candidates {
	return kindsAt(r, class, func(base int) terms {
		return termsOf(tariff.Offer(base, 1, false) == amount, tariff.Offer(base, 1, true) == amount)
	})
}

func kindsAt(r *rules.Ruleset, class item.Class, fit func(base int) terms) Candidates {
	if r == nil {
		return nil
	}
	var kinds Candidates
	for _, row := range r.Rows(class) {
		if fits := fit(row.Price); fits != 0 {
			kinds = append(kinds, Candidate{row.Kind, frequency(row) * fits.chance()})
		}
	}
	return kinds.rank(1)
}
