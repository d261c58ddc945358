package shop_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func ExampleKeeper_Price() {
	scene := item.NewScene(rng.New(42))
	fire := &scroll.Scroll{Kind: "fire", State: item.State{MarkedUp: true, Known: item.Knowledge{Look: true}}}
	var keeper shop.Keeper

	unknown, _ := keeper.Price(scene, fire)
	scene.Memory.Discover(fire.Type())
	known, _ := keeper.Price(scene, fire)
	fmt.Println(unknown, "zorkmids, or", known, "to one who knows it")
	// Output: 178 zorkmids, or 133 to one who knows it
}

func ExampleKeeper_Tariff() {
	tourist := item.Hero{Role: item.Tourist, Level: 1, Cha: 12}
	tariff := shop.Keeper{}.Tariff(rules.NetHack500(), &tourist)

	const longSword = 15
	fmt.Println(tariff.Price(longSword, false))
	// Output: 20
}

// plainScene has a hero whom shops ask the base price, and keeps the events.
func plainScene(r *rules.Ruleset, events *[]item.Event) *item.Scene {
	s := item.NewScene(rng.New(1))
	s.Rules, s.Hero.Cha = r, 11
	s.Host = item.HostFunc(func(e item.Event) { *events = append(*events, e) })
	return s
}

func TestWhoIsADupe(t *testing.T) {
	for _, c := range []struct {
		hero item.Hero
		want bool
	}{
		{item.Hero{Role: item.Tourist, Level: 14}, true},
		{item.Hero{Role: item.Tourist, Level: 15}, false},
		{item.Hero{Role: "plumber", Level: 1}, false},
		{item.Hero{Level: 30, Is: item.Conditions{item.WearsDunceCap}}, true},
		{item.Hero{Level: 30, Is: item.Conditions{item.ShirtShowing}}, true},
	} {
		if got := (shop.Keeper{}).Tariff(rules.NetHack500(), &c.hero).Dupe; got != c.want {
			t.Errorf("%+v: got %v", c.hero, got)
		}
	}
}

func TestOnlyWhatIsUnfamiliarIsMarkedUp(t *testing.T) {
	s := plainScene(rules.NetHack343(), new([]item.Event))
	s.Memory.Call(item.Lamp.Of("magic lamp"), "magic")
	seen, unseen := item.State{MarkedUp: true, Known: item.Knowledge{Look: true}}, item.State{MarkedUp: true}
	for it, want := range map[item.Item]int{
		&marker.Marker{State: seen}: 50, &marker.Marker{State: unseen}: 66, &lamp.Lamp{Kind: "magic lamp", State: seen}: 66,
	} {
		if got, err := (shop.Keeper{}).Price(s, it); got != want || err != nil {
			t.Errorf("%+v: got %d, %v; want %d", it, got, err, want)
		}
	}
}

func TestWhatHasNoPriceIsRefused(t *testing.T) {
	var events []item.Event
	s, keeper := plainScene(rules.NetHack500(), &events), shop.Keeper{}
	for _, c := range []struct {
		s    *item.Scene
		it   item.Item
		want error
	}{
		{nil, &marker.Marker{}, item.ErrInvalid},
		{s, (*marker.Marker)(nil), item.ErrInvalid},
		{s, &scroll.Scroll{Kind: "dig"}, item.ErrUnknownKind},
		{s, &item.Gear{Class: item.Weapon}, item.ErrUnknownKind},
	} {
		_, priceErr := keeper.Price(c.s, c.it)
		_, offerErr := keeper.Offer(c.s, c.it)
		_, feeErr := keeper.Fee(c.s, c.it, event.UseOrdinary)
		if !errors.Is(priceErr, c.want) || !errors.Is(offerErr, c.want) || !errors.Is(feeErr, c.want) || len(events) > 0 {
			t.Errorf("%+v: got %v, %v, %v and %d events", c.it, priceErr, offerErr, feeErr, len(events))
		}
	}
}

func TestPriceDoesNotAllocate(t *testing.T) {
	s, it := item.NewScene(rng.New(1)), &scroll.Scroll{Kind: "fire", State: item.State{MarkedUp: true}}
	if n := testing.AllocsPerRun(10, func() { _, _ = shop.Keeper{}.Price(s, it) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkPrice(b *testing.B) {
	s := item.NewScene(rng.New(1))
	fire := &scroll.Scroll{Kind: "fire", State: item.State{MarkedUp: true, Known: item.Knowledge{Look: true}}}
	for b.Loop() {
		_, _ = shop.Keeper{}.Price(s, fire)
	}
}
