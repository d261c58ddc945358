package scroll_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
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

func TestTheOrderOfCandidatesShowsOnlyWhatTheHeroKnows(t *testing.T) {
	gear := func(class item.Class, kind item.Kind, traits ...item.Trait) *item.Gear {
		return &item.Gear{Class: class, Kind: kind, Traits: traits, State: item.State{Known: item.Knowledge{Look: true}}}
	}
	for name, c := range map[string]struct{ plain, magical item.Item }{
		"rings":    {gear(item.Ring, "warning"), gear(item.Ring, "protection", item.Enchantable)},
		"tools":    {gear(item.Tool, "sack"), gear(item.Tool, "bag of tricks", item.Store)},
		"own rule": {gear(item.Tool, "brick"), &battery{Gear: *gear(item.Tool, "battery")}},
	} {
		for _, identified := range []bool{false, true} {
			g, food := trial.Watch(item.NewScene(rng.New(1))), gear(item.Food, "apple")
			g.Carried = []item.Item{food, c.plain, c.magical}
			want := []item.Item{c.plain, c.magical, food}
			if identified {
				g.Memory.Discover(c.plain.Type(), c.magical.Type())
				want = []item.Item{c.magical, food, c.plain}
			}
			if _, err := (&scroll.Scroll{Kind: scroll.Charging}).Read(g.Scene); err != nil {
				t.Fatal(err)
			}
			if got := trial.Only[*event.PickItems](t, g); !slices.Equal(got.Candidates, want) || got.Picked[0] != want[0] {
				t.Errorf("%s, identified %t: the candidates are %#v", name, identified, got.Candidates)
			}
		}
	}
}
