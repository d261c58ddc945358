package shop_test

import (
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/scroll"
)

func ExampleKeeper_Offer() {
	scene := item.NewScene(rng.New(42))
	stack := &scroll.Scroll{Kind: "fire", State: item.State{Count: 2}}

	for _, keeper := range []shop.Keeper{
		{Shop: rules.Bookstore, Gold: 1000},
		{Shop: rules.Bookstore, Gold: 1000, LowOffers: true},
		{Shop: rules.Bookstore, Gold: 99},
		{Shop: rules.Bookstore},
		{Shop: rules.HardwareStore, Gold: 1000},
	} {
		offer, _ := keeper.Offer(scene, stack)
		fmt.Println(offer.Outcome, offer.Amount)
	}
	// Output:
	// shop.offer 100
	// shop.offer 75
	// shop.offer/short 99
	// shop.offer/credit 90
	// shop.uninterested 0
}

func TestTheOldestGameRollsForALowOffer(t *testing.T) {
	for _, c := range []struct {
		kind       item.Kind
		identified bool
		dice       []int
		want       int
	}{{"fire", false, []int{0}, 38}, {"fire", false, []int{1}, 50}, {"fire", true, nil, 50}, {"mail", false, nil, 0}} {
		s, dice := plainScene(rules.NetHack343(), new([]item.Event)), rngtest.Script(c.dice...)
		it := &scroll.Scroll{Kind: c.kind, State: item.State{Known: item.Knowledge{Look: true}}}
		if s.Dice = dice; c.identified {
			s.Memory.Discover(it.Type())
		}
		offer, err := shop.Keeper{Gold: 50, LowOffers: true}.Offer(s, it)
		if offer.Amount != c.want || err != nil || dice.Err() != nil || dice.Left() > 0 {
			t.Errorf("%+v: got %+v, %v; dice: %v, %d left", c, offer, err, dice.Err(), dice.Left())
		}
	}
}

func TestALightingStoreBuysTheScrollOfLightAlone(t *testing.T) {
	s := item.NewScene(rng.New(1))
	for kind, want := range map[item.Kind]notice.ID{"light": notice.ShopOffer, "fire": notice.ShopUninterested} {
		if offer, _ := (shop.Keeper{Shop: rules.LightingStore, Gold: 25}).Offer(s, &scroll.Scroll{Kind: kind}); offer.Outcome != want {
			t.Errorf("%s: got %+v", kind, offer)
		}
	}
}

func TestAnImpossibleShopkeeperIsRefused(t *testing.T) {
	for _, keeper := range []shop.Keeper{{Shop: "bakery"}, {Gold: -1}} {
		if _, err := keeper.Offer(item.NewScene(rng.New(1)), item.FreshOil()); !errors.Is(err, item.ErrInvalid) {
			t.Errorf("%+v: got %v", keeper, err)
		}
	}
}

func TestAShopkeeperSaysOneOfferAndCanPayIt(t *testing.T) {
	var games []*rules.Ruleset
	for _, name := range rules.Names() {
		r, _ := rules.Named(name)
		games = append(games, r)
	}
	rapid.Check(t, func(t *rapid.T) {
		var events []item.Event
		r := games[rapid.IntRange(0, len(games)-1).Draw(t, "game")]
		it := &scroll.Scroll{Kind: rapid.SampledFrom(r.Scrolls.Rows).Draw(t, "row").Kind}
		it.Count = rapid.IntRange(0, item.MaxCount).Draw(t, "count")
		keeper := shop.Keeper{Shop: rapid.SampledFrom(r.Loot.Shops).Draw(t, "shop").Shop, Gold: rapid.IntRange(0, 5000).Draw(t, "gold")}

		offer, err := keeper.Offer(plainScene(r, &events), it)
		switch {
		case err != nil || len(events) != 1 || events[0].Note().ID != offer.Outcome || events[0].Note().N != offer.Amount:
			t.Fatalf("%+v, %v came with %d events", offer, err, len(events))
		case offer.Outcome != notice.ShopOfferCredit && offer.Amount > keeper.Gold:
			t.Fatalf("%+v from a purse of %d", offer, keeper.Gold)
		}
	})
}
