package scroll_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

// A battery is a game's own item that takes a charge by its own rule.
type battery struct {
	item.Gear
	sources []item.Beatitude
	fault   error
}

func (b *battery) Charge(_ *item.Scene, power item.Beatitude) error {
	b.sources = append(b.sources, power)
	return b.fault
}

func TestAGamesOwnRuleForChargingWinsOverItsTraits(t *testing.T) {
	own := &battery{Gear: item.Gear{Class: item.Wand, Charges: 3}}
	play(t, rules.NetHack500(), scroll.Charging, []tale{
		{name: "cursed", power: item.Cursed, setup: carrying(&item.Gear{Class: item.Food}, own), want: "scroll.announce; discover; ask/charge"},
	})
	if !slices.Equal(own.sources, []item.Beatitude{item.Cursed}) || own.Charges != 3 {
		t.Errorf("it was charged from %v, and has %d charges", own.sources, own.Charges)
	}
}

func TestAGamesOwnErrorComesBackAfterTheReading(t *testing.T) {
	g, own := trial.New(t, rules.NetHack500()), &battery{Gear: item.Gear{Class: item.Tool}, fault: errors.New("short circuit")}
	g.Carried = []item.Item{own}
	stack := scroll.Scroll{Kind: scroll.Charging}
	if result, err := stack.Read(g.Scene); !errors.Is(err, own.fault) || !result.Time || !stack.Gone {
		t.Errorf("the reading gives %+v, %v and leaves %+v", result, err, stack)
	}
}

func TestACursedSourceNeverAddsCharges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(games).Draw(t, "rules")
		gear := itemtest.Item(r, item.Wand, item.Tool, item.Ring).Draw(t, "gear").(*item.Gear)
		before := *gear
		if err := scroll.Charge(&item.Scene{Rules: r, Dice: itemtest.Dice(t), Memory: &item.Memory{}}, gear, item.Cursed); err != nil {
			t.Fatal(err)
		}
		if gear.Charges > max(before.Charges, 0) || gear.Plus > before.Plus {
			t.Fatalf("%+v became %+v", before, *gear)
		}
	})
}
