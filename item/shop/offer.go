package shop

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
	"github.com/inkwick/inkwick/rng"
)

// An Offer is what a shopkeeper would give for a whole stack.
type Offer struct {
	// Outcome is [notice.ShopOffer], [notice.ShopOfferShort], [notice.ShopOfferCredit] or
	// [notice.ShopUninterested].
	Outcome notice.ID

	// Amount is in zorkmids, of gold or of credit.
	Amount int
}

// Offer has the shopkeeper bid for a stack, and tells the host in one notice. Whether the hero
// accepts, and the sale itself, are left to the game.
//
// A shop is not interested in what is worthless or is not in its [rules.ShopRow.Buys]. Otherwise
// the bid is [Tariff.Offer]. It is a low one if the item is unfamiliar and the shopkeeper has
// LowOffers, or under [quirk.LowOfferRolled] one time in four instead. A shopkeeper who is short
// offers all the gold that is left, and one with none offers nine tenths of the bid in credit.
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
		if t := it.Type(); slices.Contains(shop.Buys, t) || slices.Contains(shop.Buys, item.Type{Class: t.Class}) {
			offer = k.afford(k.bid(a, goods))
		}
		a.TellCount(offer.Outcome, offer.Amount)
	})
	return offer, err
}

func (k Keeper) bid(a act.Act, goods appraisal) int {
	tariff, count := k.Tariff(a.Rules, &a.Hero), a.Item.Common().Quantity()
	fair := tariff.Offer(goods.base, count, false)
	switch {
	case !goods.unfamiliar:
		return fair
	case a.Quirk(quirk.LowOfferRolled):
		return tariff.Offer(goods.base, count, fair > 1 && rng.OneIn(a.Dice, 4))
	}
	return tariff.Offer(goods.base, count, k.LowOffers)
}

func (k Keeper) afford(bid int) Offer {
	switch {
	case bid == 0:
		return Offer{Outcome: notice.ShopUninterested}
	case k.Gold == 0:
		return Offer{notice.ShopOfferCredit, amount(int64(bid) * 9 / 10)}
	case k.Gold < bid:
		return Offer{notice.ShopOfferShort, k.Gold}
	}
	return Offer{notice.ShopOffer, bid}
}
