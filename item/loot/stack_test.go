package loot_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/lamp"
)

func TestAStackKeepsWhatIsKnownOfEitherPart(t *testing.T) {
	const document = `{"base": "none", "classes": [{"class": "potion", "use": "consumed", "rows": [{"kind": "ale"}]}],
		"lamps": {"rows": [{"kind": "torch", "frequency": 1, "power": "oil", "traits": ["burns-away", "stacks"], "newFuel": {"base": 9}}]}}`
	known := item.State{Name: "Bob", Slot: item.Quiver, MarkedUp: true, Known: item.Knowledge{Look: true, Beatitude: true, Details: true, Proof: true}}
	plain := item.State{Known: item.Knowledge{Look: true}}
	for _, build := range []func(item.State) item.Item{
		func(s item.State) item.Item { return &item.Gear{Class: item.Potion, Kind: "ale", State: s} },
		func(s item.State) item.Item { return &lamp.Lamp{Kind: "torch", Fuel: 9, State: s} },
	} {
		s, want := sceneFrom(t, document), known
		want.Count = 2
		for _, pair := range [][2]item.State{{known, plain}, {plain, known}} {
			pack := loot.Pack{build(pair[0])}
			if held := must(pack.PickUp(s, build(pair[1]))); len(pack) != 1 || *held.Common() != want {
				t.Errorf("the pack is %v", pack)
			}
		}
		for _, pair := range [][2]item.State{
			{{Name: "Ann"}, {Name: "Bob"}}, {{Artifact: true}, {Artifact: true}}, {{Count: item.MaxCount}, {}}, {{Unpaid: true}, {}},
		} {
			pair[0].Known.Look = true
			pack := loot.Pack{build(pair[0])}
			if must(pack.PickUp(s, build(pair[1]))); len(pack) != 2 {
				t.Errorf("%+v have become %v", pair, pack)
			}
		}
	}
}

func TestPotionsThatBurnOrDifferInTraitsStayApart(t *testing.T) {
	seen := item.State{Known: item.Knowledge{Look: true}}
	for _, pair := range [][2]item.Gear{{{Lit: true, Fuel: 5}, {Lit: true, Fuel: 5}}, {{Traits: item.Traits{item.Diluted}}, {}}} {
		for i := range pair {
			pair[i].Class, pair[i].Kind, pair[i].State = item.Potion, "healing", seen
		}
		g := newArena(&pair[0])
		if must(g.pack.PickUp(g.Scene, &pair[1])); len(g.pack) != 2 {
			t.Errorf("the pack is %v", g.pack)
		}
	}
}
