package shop_test

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// These stop compiling if one of the types can no longer be compared.
var (
	_ map[shop.Tariff]bool
	_ map[shop.Keeper]bool
)

// In this game dwarves overcharge elves, and a gold lamp is worth ten plain ones.
func Example_priceTables() {
	game, err := rules.Parse([]byte(`{"prices": {
		"rates": [{"keepers": ["dwarf"], "races": ["elf"], "asking": {"times": 3, "over": 2}}],
		"materials": [{"material": "gold", "factor": {"times": 10}}]
	}}`))
	if err != nil {
		log.Fatal(err)
	}
	scene := item.NewScene(rng.New(1))
	scene.Rules, scene.Hero.Race, scene.Hero.Cha = game, "elf", 12

	for _, race := range []rules.Race{"human", "dwarf"} {
		plain, _ := shop.Keeper{Race: race}.Price(scene, &lamp.Lamp{Kind: "oil lamp"})
		gold, _ := shop.Keeper{Race: race}.Price(scene, &lamp.Lamp{Kind: "oil lamp", Material: "gold"})
		fmt.Println("The", race, "asks", plain, "and", gold)
	}
	// Output:
	// The human asks 10 and 100
	// The dwarf asks 15 and 150
}

func priceOf(t *testing.T, prices rules.Prices, cha int) int {
	t.Helper()
	r := rules.NetHack500()
	if r.Prices = prices; r.Validate() != nil {
		t.Fatal(r.Validate())
	}
	return shop.Keeper{}.Tariff(r, &item.Hero{Cha: cha}).Price(100, false)
}

func TestEveryRateThatFitsAppliesHoweverManyDo(t *testing.T) {
	for n, want := range map[int]int{1: 200, 3: 800, 6: 6400, 500: math.MaxInt32} {
		for _, stage := range []variant.Stage{variant.StageEarly, variant.StageMiddle, variant.StageLate} {
			doubling := slices.Repeat([]rules.Rate{{Stage: stage, Asking: rules.Factor{Times: 2}}}, n)
			if got := priceOf(t, rules.Prices{Rates: doubling}, 12); got != want {
				t.Errorf("%d doublings at stage %q give %d, want %d", n, stage, got, want)
			}
		}
	}
}

func TestAGamesOwnCharismaTableReplacesAllOfNetHacks(t *testing.T) {
	prices := rules.Prices{Charisma: []rules.CharismaRow{{Cha: rules.Range{From: 10, To: 12}, Asking: rules.Factor{Over: 4}}}}
	for cha, want := range map[int]int{3: 100, 9: 100, 10: 25, 12: 25, 13: 100, 25: 100} {
		if got := priceOf(t, prices, cha); got != want {
			t.Errorf("charisma %d pays %d, want %d", cha, got, want)
		}
	}
}

func TestATariffCarriesItsRatesThroughJSON(t *testing.T) {
	r := rules.EvilHack()
	tariff := shop.Keeper{Race: "orc"}.Tariff(r, &item.Hero{Race: "elf", Cha: 18})
	tariff.Terms = pricing.For(tariff.Terms, r, tariff.Cha, pricing.Goods{Type: item.Lamp.Of("magic lamp"), Material: "gold", Erosion: item.Erosion{Burnt: 1}})
	text, err := json.Marshal(tariff)
	var back shop.Tariff
	if err != nil || json.Unmarshal(text, &back) != nil || back != tariff {
		t.Fatalf("%s came back as %+v: %v", text, back, err)
	}
	if got := back.Price(50, false); got != 440 { // (50-2) * 10/3 * 3 * 11/12
		t.Errorf("the price is %d, want 440", got)
	}
}

func TestPricingByTablesDoesNotAllocate(t *testing.T) {
	s, gold := plainScene(rules.EvilHack(), new([]item.Event)), &lamp.Lamp{Kind: "oil lamp", Material: "gold"}
	if n := testing.AllocsPerRun(10, func() { _, _ = shop.Keeper{Race: "gnome"}.Price(s, gold) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestUpTo360AFeeExercisesADeafHero(t *testing.T) {
	for r, want := range map[*rules.Ruleset]int{rules.NetHack360(): 2, rules.NetHack367(): 1} {
		var events []item.Event
		s := plainScene(r, &events)
		s.Hero.Is.Add(item.Deaf)
		if _, err := (shop.Keeper{}).Fee(s, &lamp.Lamp{Kind: "oil lamp", State: unpaid}, event.UseOrdinary); err != nil || len(events) != want {
			t.Errorf("%s sends %d events, want %d: %v", r.Name, len(events), want, err)
		}
	}
}
