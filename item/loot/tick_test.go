package loot_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
)

func carrying(pack ...item.Item) *item.Scene {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	s.Memory.Spells = []item.Spell{{Kind: "dig", Turns: 300}}
	s.Pack = func([]item.Item) []item.Item { return pack }
	return s
}

func TestTurnsPassForSpellsAndLitLampsAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lit, unlit := &lamp.Lamp{Kind: lamp.Oil, Fuel: 200, Lit: true}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
		s, passed := carrying(unlit, nil, item.FreshOil(), lit), 0
		for _, turns := range rapid.SliceOf(rapid.IntRange(0, 90)).Draw(t, "turns") {
			if err := loot.Tick(s, turns); err != nil {
				t.Fatal(err)
			}
			passed += turns
		}
		if lit.Fuel != max(200-passed, 0) || lit.Lit != (passed < 200) || unlit.Fuel != 200 || s.Memory.Spells[0].Turns != max(300-passed, 0) {
			t.Fatalf("after %d turns: %+v, %+v, %v", passed, lit, unlit, s.Memory.Spells)
		}
	})
}

func TestAnImpossibleTickChangesNothing(t *testing.T) {
	good := &lamp.Lamp{Kind: lamp.Oil, Fuel: 200, Lit: true}
	s := carrying(good, &lamp.Lamp{Kind: lamp.Oil, Fuel: -1, Lit: true})
	wantError(t, loot.Tick(s, 1), item.ErrInvalid, "fuel -1")
	wantError(t, loot.Tick(carrying(good), -1), item.ErrInvalid, "-1 turns")
	if good.Fuel != 200 || s.Memory.Spells[0].Turns != 300 {
		t.Errorf("got %+v and %v", good, s.Memory.Spells)
	}
}

func TestAHostMayDestroyALampDuringATick(t *testing.T) {
	second := &lamp.Lamp{Kind: lamp.Oil, Fuel: 200, Lit: true}
	pack := []item.Item{&lamp.Lamp{Kind: lamp.Oil, Fuel: 1, Lit: true}, second}
	s := carrying(pack...)
	s.Host = item.HostFunc(func(item.Event) { second.Gone, _ = true, slices.Delete(pack, 0, 2) })
	if err := loot.Tick(s, 1); err != nil || second.Fuel != 200 {
		t.Errorf("got %v and %+v", err, second)
	}
}

func TestAQuietTickAllocatesNothing(t *testing.T) {
	s := carrying(&lamp.Lamp{Kind: lamp.Oil, Fuel: 1000, Lit: true}, item.FreshOil())
	if n := testing.AllocsPerRun(100, func() { _ = loot.Tick(s, 1) }); n > 0 {
		t.Errorf("it allocates %v times", n)
	}
}

func TestTheLevelsLightsBurnInAFixedOrder(t *testing.T) {
	torch := func(ref item.Ref) item.Item {
		return &lamp.Lamp{Kind: "torch", Fuel: 1, Lit: true, State: item.State{Ref: ref}}
	}
	s, carried, held := torchScene(), loot.Pack{torch(1)}, loot.Pack{torch(2)}
	floor := map[item.Point]loot.Pack{{X: 9}: {torch(3), nil, torch(4)}, {X: 1, Y: 1}: {torch(5)}, {X: 2, Y: 1}: {torch(6)}}
	s.Pack = func([]item.Item) []item.Item { return carried }
	s.Monsters = func([]item.Monster) []item.Monster { return []item.Monster{{Ref: 7, Pack: held}} }
	var lost, seen []item.Ref
	s.Host = item.HostFunc(func(e item.Event) {
		if _, ok := e.(*event.Lose); ok {
			lost = append(lost, e.Note().Item.Common().Ref)
		} else if !e.Note().Unnoticed {
			seen = append(seen, e.Note().Item.Common().Ref)
		}
	})
	err := loot.TickLevel(s, 1, maps.All(floor), func(p item.Point) bool { return p.X == 1 })
	if err != nil || !slices.Equal(lost, []item.Ref{1, 2, 3, 4, 5, 6}) || !slices.Equal(seen, []item.Ref{1, 5}) {
		t.Errorf("lost %v and saw %v, with error %v", lost, seen, err)
	}
}

func TestWithoutAFunctionForSightNoLightOnTheFloorIsSeen(t *testing.T) {
	s, torch := torchScene(), &lamp.Lamp{Kind: "torch", Fuel: 1, Lit: true}
	s.Host = item.HostFunc(func(e item.Event) {
		if n := e.Note(); !n.Unnoticed {
			t.Errorf("the hero notices %s", n.ID)
		}
	})
	if must(0, loot.TickLevel(s, 1, maps.All(map[item.Point]loot.Pack{{X: 1}: {torch}}), nil)); !torch.Gone {
		t.Errorf("the torch is %+v", torch)
	}
}

func TestAnImpossibleLightOnTheFloorStopsTheWholeTick(t *testing.T) {
	good := &lamp.Lamp{Kind: lamp.Oil, Fuel: 200, Lit: true}
	s, floor := carrying(good), map[item.Point]loot.Pack{{}: {&lamp.Lamp{Kind: lamp.Oil, Fuel: -1, Lit: true}}}
	wantError(t, loot.TickLevel(s, 1, maps.All(floor), nil), item.ErrInvalid, "fuel -1")
	if err := loot.TickLevel(s, 1, nil, nil); err != nil || good.Fuel != 199 || s.Memory.Spells[0].Turns != 299 {
		t.Errorf("got %+v and %v, with error %v", good, s.Memory.Spells, err)
	}
}

func TestALightThatIsListedTwiceBurnsOnce(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	carried, dropped := &lamp.Lamp{Kind: lamp.Oil, Fuel: 900, Lit: true}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 900, Lit: true}
	pack := loot.Pack{carried, carried}
	s.Pack = func([]item.Item) []item.Item { return pack }
	s.Monsters = func([]item.Monster) []item.Monster { return []item.Monster{{Pack: pack}} }
	floor := map[item.Point]loot.Pack{{X: 1}: {dropped, dropped, carried}, {X: 2}: {dropped}}
	must(0, loot.TickLevel(s, 10, maps.All(floor), nil))
	lights := 0
	for range pack.Lights(s.Rules) {
		lights++
	}
	if dropping := pack.Drop(carried); carried.Fuel != 890 || dropped.Fuel != 890 || lights != 1 || !dropping || len(pack) != 0 {
		t.Errorf("%d and %d turns are left, %d lights shine, and %d stay after a drop", carried.Fuel, dropped.Fuel, lights, len(pack))
	}
}

func TestWithoutAMapOnlyALightUnderfootIsSeen(t *testing.T) {
	s, floor, near := torchScene(), new(loot.Floor), litTorch(1)
	floor.Put(s.Hero.At, near)
	floor.Put(item.Point{X: 1}, litTorch(1))
	var seen []item.Item
	s.Host = item.HostFunc(func(e item.Event) {
		if n := e.Note(); !n.Unnoticed && !slices.Contains(seen, n.Item) {
			seen = append(seen, n.Item)
		}
	})
	if must(0, floor.Tick(s, 1)); !slices.Equal(seen, []item.Item{near}) {
		t.Errorf("the hero sees %v", seen)
	}
}
