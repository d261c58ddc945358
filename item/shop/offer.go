package shop

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// An Offer is what a shopkeeper would give for a whole stack.
type Offer struct {
	// Outcome is notice.ShopOffer, notice.ShopOfferShort, notice.ShopOfferCredit or
	// notice.ShopUninterested.
	Outcome notice.ID

	// Amount is the number of zorkmids, in gold or in credit.
	Amount int
}

// Offer returns what the shopkeeper would give for a stack, and sends that to the host as one notice.
// The game decides whether the hero accepts, and carries out the sale.
//
// A shopkeeper is not interested in an item that is worthless, or that the shop's [rules.ShopRow.Buys]
// does not list. Otherwise the offer is [Tariff.Offer]. It is a low one if the item is unfamiliar and
// the shopkeeper has LowOffers set. With the quirk "low-offer-rolled", one such offer in four is low instead,
// whoever makes it. [rules.Prices.LowOffersForAll] treats every item as unfamiliar here.
//
// A shopkeeper who has too little gold offers all of it. One who has none offers credit, for nine
// tenths of the amount and at least 1.
func (k Keeper) Offer(s *item.Scene, it item.Item) (offer Offer, err error) {
	goods, err := appraise(s, it)
	if err != nil {
		return Offer{}, err
	}
	shop := s.Rules.Loot.Shop(cmp.Or(k.Shop, rules.GeneralStore))
	switch {
	case shop == nil:
		return Offer{}, fmt.Errorf("%w: %s has no shop %q", item.ErrInvalid, s.Rules.Name, k.Shop)
	case k.Gold < 0:
		return Offer{}, fmt.Errorf("%w: shopkeeper's gold %d", item.ErrInvalid, k.Gold)
	}
	err = act.Do(s, it, func(a act.Act) {
		offer = Offer{Outcome: notice.ShopUninterested}
		if pricing.Includes(shop.Buys, it.Type()) {
			offer = k.afford(k.bid(a, goods))
		}
		a.TellCount(offer.Outcome, offer.Amount)
	})
	return offer, err
}

func (k Keeper) bid(a act.Act, goods appraisal) int {
	tariff, count := k.tariffFor(a.Scene, goods.Goods), a.Item.Common().Quantity()
	low := goods.unfamiliar || tariff.LowOffersForAll
	if a.Quirk(quirk.LowOfferRolled) {
		// No die is rolled for an offer that is too small to lower.
		worth := act.If(tariff.Stepwise, tariff.share(goods.base, count), tariff.worth(goods.base, count))
		low = low && worth.num > worth.den && rng.OneIn(a.Dice, 4)
	} else {
		low = low && k.LowOffers
	}
	return tariff.Offer(goods.base, count, low)
}

func (k Keeper) afford(bid int) Offer {
	switch {
	case bid == 0:
		return Offer{Outcome: notice.ShopUninterested}
	case k.Gold == 0:
		return Offer{notice.ShopOfferCredit, shared.Credit(bid)}
	case k.Gold < bid:
		return Offer{notice.ShopOfferShort, k.Gold}
	}
	return Offer{notice.ShopOffer, bid}
}
