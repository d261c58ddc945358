package main

import (
	"cmp"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/shop"
)

func shopActions() map[string]action {
	return map[string]action{
		"shop.buy":  {perform: on(askPrice), omit: omitItem},
		"shop.sell": {perform: on(askOffer), omit: omitItem},
		"shop.fee":  {perform: on(chargeFee), omit: omitItem},
	}
}

func (p *placeRecord) keeper() shop.Keeper {
	return shop.Keeper{
		Shop: p.Shop, Gold: p.Gold, Surcharge: p.Surcharge, LowOffers: p.LowOffers, Race: p.Keeper, BlackMarket: p.BlackMarket,
	}
}

func askPrice(s *stage, it item.Item) error {
	price, err := s.given.Place.keeper().Price(&s.scene, it)
	s.then.Value = present(price)
	return err
}

func askOffer(s *stage, it item.Item) error {
	_, err := s.given.Place.keeper().Offer(&s.scene, it)
	return err
}

func chargeFee(s *stage, it item.Item) error {
	_, err := s.given.Place.keeper().Fee(&s.scene, it, cmp.Or(s.given.Use, event.UseOrdinary))
	return err
}
