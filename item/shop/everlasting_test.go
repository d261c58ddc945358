package shop_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

func TestLightingAnEverlastingLightCostsNothing(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Rules.Lamps.Find(lamp.Lantern).Traits.Add(rules.Everlasting)
	for kind, free := range map[item.Kind]bool{lamp.Lantern: true, lamp.Oil: false} {
		fee, err := shop.Keeper{}.Fee(s, &lamp.Lamp{Kind: kind, State: item.State{Unpaid: true}}, event.UseOrdinary)
		if err != nil || (fee == 0) != free {
			t.Errorf("the fee for a %s is %d: %v", kind, fee, err)
		}
	}
}
