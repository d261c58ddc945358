package identify

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// A price is an Asked or an Offered.
type price interface {
	Evidence
	weigh(q *weighing, p *pricer) error
}

// Asked is the price that a shop asks for one item of a stack. The tracker assumes that one item in
// four is marked up, as in NetHack, and that it stays so in every shop. A second quote for the same
// [Thing.Ref] therefore says nothing new, unless merging or splitting the stack has changed its mark-up.
//
// In a ruleset with [rules.Prices], a price can depend on facts that the player does not know. Leave
// those empty: the shopkeeper's Race, the hero's Role, Race or Int, or [Thing.Material]. The tracker
// then weighs every case that the tables tell apart, and takes all races to be equally likely.
type Asked struct {
	Thing Thing `json:"thing"`
	Price int   `json:"price"`

	// Tariff is from shop.Keeper.Tariff. The tracker adds what depends on the item.
	Tariff shop.Tariff `json:"tariff"`

	// Keeper is the game's handle for the shopkeeper. It is optional. If it is set, what one price shows
	// of the shopkeeper's race helps to read the others.
	Keeper item.Ref `json:"keeper,omitempty"`
}

func (e Asked) describe() string {
	return fmt.Sprintf("%d is asked for %v at charisma %d", e.Price, e.Thing, e.Tariff.Cha)
}

func (e Asked) entry() (Thing, entry) { return e.Thing, entry{Asked: &e} }

func (e Asked) apply(q *weighing) error { return e.weigh(q, q.pricer) }

func (e Asked) weigh(q *weighing, p *pricer) error {
	const remarked = 0.01 // the chance that a stack's mark-up changes between two quotes
	if e.Price < 1 {
		return fmt.Errorf("%w: a price of %d for %v", item.ErrInvalid, e.Price, e.Thing)
	}
	markUp := q.markUps[e.Thing.Ref].copyOrAny(len(q.rows))
	put(q, q.markUps, e.Thing.Ref, markUp)
	chances := make([][]float64, len(q.rows))
	for k, row := range q.rows {
		byRace := p.weigh(e.Tariff, e.Thing, row, e.judge)
		for _, l := range byRace {
			chance := l.within(markUp[k], markUps) / markUps.of(markUp[k])
			chances[k] = append(chances[k], act.If(chance > 0, chance, remarked*l.within(either, markUps)))
		}
		if fits := fitsOfAny(byRace); fits&markUp[k] != 0 {
			markUp[k] &= fits
		} else if fits != 0 {
			markUp[k] = fits
		}
	}
	q.notePrice(e.Keeper, chances)
	return nil
}

// judge returns the chances of the price without a mark-up, and with one.
func (e Asked) judge(q quote) likelihoods {
	return likelihoods{weightIf(q.Price(q.base, false) == e.Price), weightIf(q.Price(q.base, true) == e.Price)}
}

// Offered is what a shopkeeper offers for a whole stack. The tracker assumes that some shopkeepers
// always make low offers: one in four, or as [rules.Prices.LowOffersOneIn] says. One offer therefore
// helps to read the same shopkeeper's others. With the quirk "low-offer-rolled", each different offer is a
// roll of its own instead.
//
// Facts that the player does not know may be left empty, as for [Asked]. So may the hero's charisma.
type Offered struct {
	Thing Thing `json:"thing"`

	// Keeper is the game's handle for the shopkeeper.
	Keeper item.Ref `json:"keeper,omitempty"`

	// Outcome and Amount are those of a shop.Offer. An empty Outcome means notice.ShopOffer.
	// notice.ShopUninterested teaches nothing, since the cause may be the shop and not the price.
	Outcome notice.ID `json:"outcome,omitempty"`
	Amount  int       `json:"amount"`

	// Tariff is from shop.Keeper.Tariff. In a ruleset without rules.Prices, only its Dupe matters.
	Tariff shop.Tariff `json:"tariff"`
}

func (e Offered) describe() string { return fmt.Sprintf("%d is offered for %v", e.Amount, e.Thing) }

func (e Offered) entry() (Thing, entry) { return e.Thing, entry{Offered: &e} }

func (e Offered) apply(q *weighing) error { return e.weigh(q, q.pricer) }

func (e Offered) weigh(q *weighing, p *pricer) error {
	switch e.Outcome {
	case "", notice.ShopOffer, notice.ShopOfferShort, notice.ShopOfferCredit:
	case notice.ShopUninterested:
		return nil
	default:
		return fmt.Errorf("%w: %q is no offer", item.ErrInvalid, e.Outcome)
	}
	if e.Amount < 0 {
		return fmt.Errorf("%w: an offer of %d for %v", item.ErrInvalid, e.Amount, e.Thing)
	}
	// The offer for an item that the hero knows is seldom low, so it can only tell of the tables.
	familiar := e.Thing.Kind != "" && !p.rules.Prices.LowOffersForAll
	if familiar && len(p.keepers) == 1 {
		return nil
	}
	e.Tariff.Stepwise = p.rules.Quirks.Has(quirk.StepwisePrices)
	rolled := p.rules.Quirks.Has(quirk.LowOfferRolled)
	odds := act.If(rolled, rolledLow, lowOffers(p.rules))
	low, chances := q.offers[e.Keeper].copyOrAny(len(q.rows)), make([][]float64, len(q.rows))
	for k, row := range q.rows {
		byRace := p.weigh(e.Tariff, e.Thing, row, e.judge)
		low[k] &= fitsOfAny(byRace)
		for _, l := range byRace {
			switch {
			case rolled || familiar:
				chances[k] = append(chances[k], l.within(either, odds))
			case low[k] == 0:
				chances[k] = append(chances[k], 0)
			default: // a scenario counts the chance that the shopkeeper is of this sort
				chances[k] = append(chances[k], l.within(low[k], odds)/odds.of(low[k]))
			}
		}
	}
	if !rolled && !familiar {
		q.noteOffer(e.Keeper, low)
	}
	q.notePrice(e.Keeper, chances)
	return nil
}

// rolledLow is the share of offers that are low with the quirk "low-offer-rolled".
const rolledLow steepness = 0.25

// judge returns the chances of the offer if it is a usual one, and if it is low. A mark-up can change
// them, where offers are capped.
func (e Offered) judge(q quote) (l likelihoods) {
	for _, markUp := range [...]terms{fair, steep} {
		q.MarkedUp = markUp == steep
		l.fair += markUps.of(markUp) * weightIf(e.follows(q.Offer(q.base, max(e.Thing.Count, 1), false)))
		l.steep += markUps.of(markUp) * weightIf(e.follows(q.Offer(q.base, max(e.Thing.Count, 1), true)))
	}
	return l
}

// follows reports whether a shopkeeper who values the stack at bid could have made the offer.
func (e Offered) follows(bid int) bool {
	switch e.Outcome {
	case notice.ShopOfferShort:
		return 0 < e.Amount && e.Amount < bid
	case notice.ShopOfferCredit:
		return bid > 0 && shared.Credit(bid) == e.Amount
	}
	return bid > 0 && bid == e.Amount
}

// KindsAsked returns the kinds of a class for which a shop may ask a price. Each comes with its chance
// for a random item of which nothing else is known. The result is empty if no kind fits. Facts may be
// left out of the tariff, as for [Asked].
func KindsAsked(r *rules.Ruleset, class item.Class, tariff shop.Tariff, price int) Candidates {
	return kindsAt(r, class, tariff, markUps, Asked{Price: price}.judge)
}

// KindsOffered is like [KindsAsked], for the gold that a shop offers for a single item. An amount of 0
// gives the kinds that are worthless.
func KindsOffered(r *rules.Ruleset, class item.Class, tariff shop.Tariff, amount int) Candidates {
	if r == nil {
		return nil
	}
	judge := Offered{Amount: amount}.judge
	if amount == 0 {
		judge = func(q quote) likelihoods {
			return likelihoods{weightIf(q.Offer(q.base, 1, false) == 0), weightIf(q.Offer(q.base, 1, true) == 0)}
		}
	}
	return kindsAt(r, class, tariff, act.If(r.Quirks.Has(quirk.LowOfferRolled), rolledLow, lowOffers(r)), judge)
}

func kindsAt(r *rules.Ruleset, class item.Class, tariff shop.Tariff, odds steepness, judge func(quote) likelihoods) Candidates {
	if r == nil {
		return nil
	}
	var kinds Candidates
	p := newPricer(r)
	for _, row := range r.Rows(class) {
		chance := 0.0
		for _, l := range p.weigh(tariff, Thing{Class: class}, row, judge) {
			chance += l.within(either, odds)
		}
		if chance > 0 {
			kinds = append(kinds, Candidate{row.Kind, frequency(row) * chance})
		}
	}
	return kinds.rank(1)
}
