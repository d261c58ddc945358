package loot_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// torchScene has torches that stack and last for 100 turns.
func torchScene() *item.Scene {
	s := sceneOf(rules.NetHack500(), item.Valkyrie)
	s.Rules.Lamps.Rows = append(s.Rules.Lamps.Rows, rules.LampRow{
		Row:   rules.Row{Kind: "torch", Traits: rules.Traits{rules.BurnsAway, rules.Stacks}},
		Power: rules.PowerOil, NewFuel: rules.Span{Base: 100}, Radius: 1,
	})
	return s
}

// An inscribed scroll is a game's own type of item.
type inscribed struct {
	scroll.Scroll
	Text string
}

func TestPickingUpLooksAndMergesLikeStacks(t *testing.T) {
	for what, c := range map[string]struct {
		fresh  func() item.Item
		stacks int
	}{
		"scrolls":    {func() item.Item { return &scroll.Scroll{Kind: scroll.Fire} }, 1},
		"torches":    {func() item.Item { return &lamp.Lamp{Kind: "torch", Fuel: 100} }, 1},
		"lamps":      {func() item.Item { return &lamp.Lamp{Kind: lamp.Oil, Fuel: 100} }, 2},
		"books":      {func() item.Item { return &spellbook.Book{Kind: spellbook.Dig} }, 2},
		"gear":       {func() item.Item { return item.FreshOil() }, 2},
		"own scroll": {func() item.Item { return &inscribed{Scroll: scroll.Scroll{Kind: scroll.Fire}} }, 2},
	} {
		var pack loot.Pack
		s := torchScene()
		must(pack.PickUp(s, c.fresh()))
		held := must(pack.PickUp(s, c.fresh()))
		if state := held.Common(); len(pack) != c.stacks || held != pack[len(pack)-1] || state.Quantity() != 2/c.stacks || !state.Known.Look {
			t.Errorf("%s: %d stacks, and the last is %+v", what, len(pack), held)
		}
	}
}

func TestABlindPriestFeelsOnlyTheBeatitude(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Priest)
	s.Hero.Is.Add(item.Blind)
	if got := must(new(loot.Pack).PickUp(s, &scroll.Scroll{Kind: scroll.Fire})).Common().Known; got != (item.Knowledge{Beatitude: true}) {
		t.Errorf("the hero knows %+v", got)
	}
}

func TestOnlyAHeroWhoCanSeeSeesGearOnPickingItUp(t *testing.T) {
	for condition, want := range map[item.Condition]bool{item.Blind: false, item.Stunned: true} {
		s := sceneOf(rules.NetHack500(), item.Valkyrie)
		s.Hero.Is.Add(condition)
		if got := must(new(loot.Pack).PickUp(s, &item.Gear{Class: item.Weapon})).Common().Known.Look; got != want {
			t.Errorf("a %s hero has seen the weapon: %t", condition, got)
		}
	}
}

func TestScareMonsterTurnsToDustTheSecondTime(t *testing.T) {
	var pack loot.Pack
	s, scare := torchScene(), &scroll.Scroll{Kind: scroll.ScareMonster}
	if held := must(pack.PickUp(s, scare)); !pack.Drop(held) {
		t.Fatal("the first time, the scroll is not in the pack")
	}
	if held := must(pack.PickUp(s, scare)); held != nil || len(pack) > 0 || !scare.Gone {
		t.Errorf("got %+v in %v", held, pack)
	}
}

func TestAnImpossiblePickUpChangesNothing(t *testing.T) {
	s, fresh := torchScene(), &lamp.Lamp{Kind: "torch", Fuel: 100}
	pack := loot.Pack{nil, item.FreshOil(), &lamp.Lamp{Kind: "torch", Fuel: -1}}
	for text, it := range map[string]item.Item{"already": pack[1], "nil item": nil, "fuel -1": fresh} {
		_, err := pack.PickUp(s, it)
		wantError(t, err, item.ErrInvalid, text)
	}
	_, err := (*loot.Pack)(nil).PickUp(s, fresh)
	wantError(t, err, item.ErrInvalid, "nil pack")
	if len(pack) != 3 || fresh.Known.Look {
		t.Errorf("got %v and %+v", pack, fresh)
	}
}

func TestItemsMayLeaveAPackDuringALoopOverIt(t *testing.T) {
	sword, gone := &item.Gear{Class: item.Weapon, State: item.State{Slot: item.Wielded}}, &item.Gear{State: item.State{Gone: true}}
	pack := loot.Pack{gone, sword, nil, item.FreshOil()}
	var dropped []bool
	for _, it := range pack {
		pack.Sweep()
		dropped = append(dropped, pack.Drop(it))
	}
	if !slices.Equal(dropped, []bool{false, true, false, true}) || len(pack) > 0 || sword.Slot != "" {
		t.Errorf("dropped %v, which leaves %v and %+v", dropped, pack, sword)
	}
}

func TestLightsAreThoseThatShine(t *testing.T) {
	torch, oil := &lamp.Lamp{Kind: "torch", Fuel: 5, Lit: true}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 5, Lit: true}
	pack := loot.Pack{nil, torch, &lamp.Lamp{Kind: lamp.Oil, Fuel: 5}, item.FreshOil(), oil}
	if got := maps.Collect(pack.Lights(torchScene().Rules)); !maps.Equal(got, map[item.Item]int{torch: 1, oil: 3}) {
		t.Errorf("got %v", got)
	}
}
