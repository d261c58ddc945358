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
	"github.com/inkwick/inkwick/spellbook"
)

// A fee of 10 for lighting a lamp that costs more shows that it is magic.
func ExampleKeeper_Fee() {
	scene := item.NewScene(rng.New(42))
	var keeper shop.Keeper
	scene.Host = item.HostFunc(func(e item.Event) {
		if bill, ok := e.(*event.Bill); ok {
			fee, _ := keeper.Fee(scene, bill.Item, bill.Use)
			fmt.Println("You owe", fee, "zorkmids.")
		}
	})

	magic := lamp.Lamp{Kind: "magic lamp", State: item.State{Unpaid: true}}
	if _, err := magic.Apply(scene); err != nil {
		fmt.Println(err)
	}
	// Output: You owe 10 zorkmids.
}

var unpaid = item.State{Unpaid: true}

func TestFees(t *testing.T) {
	for _, c := range []struct {
		it   item.Item
		use  event.Use
		want int
	}{
		{&spellbook.Book{Kind: "identify", State: unpaid}, event.UseOrdinary, 320},
		{&spellbook.Book{Kind: "identify", State: unpaid}, event.UseCharge, 40},
		{&spellbook.Book{Kind: "identify"}, event.UseOrdinary, 0},
		{&lamp.Lamp{Kind: "oil lamp", State: unpaid}, event.UseOrdinary, 14},
		{&lamp.Lamp{Kind: "brass lantern", State: unpaid}, event.UseOrdinary, 16},
		{&lamp.Lamp{Kind: "magic lamp", State: unpaid}, event.UseOrdinary, 10},
		{&lamp.Lamp{Kind: "magic lamp", State: unpaid}, event.UseDjinni, 89},
		{&marker.Marker{Charges: 1, State: unpaid}, event.UseOrdinary, 33},
		{&marker.Marker{State: unpaid}, event.UseOrdinary, 0},
		{&item.Gear{Class: item.Potion, Kind: item.PotionOfOil, State: unpaid}, event.UseOrdinary, 66},
		{&scroll.Scroll{Kind: "fire", State: unpaid}, event.UseOrdinary, 0},
		{&scroll.Scroll{Kind: "fire", State: item.State{Unpaid: true, Count: 3, Gone: true}}, event.UsedUp, 402},
	} {
		var events []item.Event
		fee, err := shop.Keeper{Surcharge: true}.Fee(plainScene(rules.NetHack500(), &events), c.it, c.use)
		debt := 0
		for _, e := range events {
			if adjust, ok := e.(*event.Adjust); ok && adjust.Stat == event.Debt {
				debt += adjust.By
			}
		}
		if fee != c.want || debt != c.want || err != nil || c.want == 0 && len(events) > 0 {
			t.Errorf("%s use of %s: got %d, %v and a debt of %d; want %d", c.use, c.it.Type(), fee, err, debt, c.want)
		}
	}
}

func TestHearingOfAFeeExercisesWisdom(t *testing.T) {
	deaf := item.Conditions{item.Deaf}
	for what, c := range map[string]struct {
		game   *rules.Ruleset
		keeper shop.Keeper
		is     item.Conditions
		use    event.Use
		want   bool
	}{
		"heard":         {rules.NetHack500(), shop.Keeper{}, nil, event.UseOrdinary, true},
		"deaf":          {rules.NetHack500(), shop.Keeper{}, deaf, event.UseOrdinary, false},
		"mute":          {rules.NetHack500(), shop.Keeper{Mute: true}, nil, event.UseOrdinary, false},
		"used up":       {rules.NetHack500(), shop.Keeper{}, nil, event.UsedUp, false},
		"deaf in 3.4.3": {rules.NetHack343(), shop.Keeper{}, deaf, event.UseOrdinary, true},
	} {
		var events []item.Event
		s := plainScene(c.game, &events)
		s.Hero.Is = c.is
		if _, err := c.keeper.Fee(s, &lamp.Lamp{Kind: "oil lamp", State: unpaid}, c.use); err != nil {
			t.Fatal(err)
		}
		if _, exercised := events[len(events)-1].(*event.Exercise); exercised != c.want {
			t.Errorf("%s: exercise is %v", what, exercised)
		}
	}
}

func TestAnImpossibleUseIsRefused(t *testing.T) {
	s := item.NewScene(rng.New(1))
	for use, charges := range map[event.Use]int{event.UseDjinni: 1, event.UseCharge: 1, "": 1, event.UseOrdinary: -1} {
		if _, err := (shop.Keeper{}).Fee(s, &marker.Marker{Charges: charges, State: unpaid}, use); !errors.Is(err, item.ErrInvalid) {
			t.Errorf("%q with %d charges: got %v", use, charges, err)
		}
	}
}
