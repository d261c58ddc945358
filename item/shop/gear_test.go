package shop_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
)

func TestShopDealsInGearWithAPrice(t *testing.T) {
	s, keeper := item.NewScene(rng.New(1)), shop.Keeper{Gold: 500}
	s.Hero.Cha = 12
	sword := &item.Gear{Class: item.Weapon, Price: 30, State: item.State{MarkedUp: true, Known: item.Knowledge{Look: true}}}
	for secret, want := range map[bool]int{false: 30, true: 40} {
		sword.Secret = secret
		if price, err := keeper.Price(s, sword); price != want || err != nil {
			t.Errorf("with Secret %v the price is %d, want %d; error %v", secret, price, want, err)
		}
	}
	if offer, err := keeper.Offer(s, sword); offer.Amount != 15 || err != nil {
		t.Errorf("the offer is %+v, error %v", offer, err)
	}
}
