package docs_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestGearIsEnchanted(t *testing.T) {
	scene := item.NewScene(rng.New(7))
	cloak := &item.Gear{Class: item.Armor, Noun: "elven cloak", Traits: item.Traits{item.Attuned, item.Flammable}}
	cloak.Slot = item.Cloak
	enchant := &scroll.Scroll{Kind: scroll.EnchantArmor}
	pack := loot.Pack{cloak, enchant}
	scene.Pack = func([]item.Item) []item.Item { return pack }
	if _, err := pack.Use(scene, enchant); err != nil || cloak.Plus < 1 || len(pack) != 1 {
		t.Errorf("cloak is %+d, pack is %v, error is %v", cloak.Plus, pack, err)
	}
}

func TestAimedBlastSparesTheHero(t *testing.T) {
	scene, flames := item.NewScene(rng.New(7)), &scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}
	hurt := false
	scene.Host = item.HostFunc(func(e item.Event) {
		_, wound := e.(*event.Damage)
		hurt = hurt || wound
	})
	var err error
	run := item.Start(scene, flames.Read)
	if aim, ok := run.Prompt().(*event.PickPoint); ok {
		// Show a cursor and return to the loop. When the player has chosen:
		aim.Point = &item.Point{X: 3}
		err = run.Resume()
	}
	run.Stop() // declines whatever is left; does nothing once the action has ended
	if err != nil || hurt || !flames.Gone {
		t.Errorf("hero is hurt: %t, scroll is %+v, error is %v", hurt, flames, err)
	}
}

func TestNetHacksFindsLeaveNoNilItemOnTheFloor(t *testing.T) {
	scene := item.NewScene(rng.New(7))
	var floor loot.Floor
	const finds = 50
	for range finds {
		find, err := loot.Random(scene, rules.Dungeon)
		if err != nil {
			t.Fatal(err)
		}
		floor.Put(item.Point{}, find.Item)
	}
	if n, err := len(floor.Items()), floor.Validate(scene.Rules); err != nil || n == 0 || n > finds/2 {
		t.Errorf("%d of %d finds are items; error: %v", n, finds, err)
	}
}
