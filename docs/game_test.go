package docs_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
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

func TestTheGuidesKitTeachesItsSpell(t *testing.T) {
	r, err := rules.Parse([]byte(`{"base": "none",
		"books": {"rows": [{"kind": "spark", "frequency": 1, "level": 1}]},
		"lamps": {"rows": [{"kind": "torch", "frequency": 1, "power": "oil"}]},` + blocks(read(t, "game.md"), "json")[1][1:]))
	if err != nil {
		t.Fatal(err)
	}
	scene := item.NewScene(rng.New(7))
	scene.Rules, scene.Hero.Role = r, "delver"
	if kit, err := loot.Kit(scene); err != nil || len(kit) != 2 || scene.Memory.Spell("spark") == nil {
		t.Errorf("the kit is %v, the spells are %v, error is %v", kit, scene.Memory.Spells, err)
	}
}

func TestAConditionThatWearsOffHasALine(t *testing.T) {
	scene, timers := item.NewScene(rng.New(7)), item.Timers{item.Blind: 1, item.Confused: 2}
	var lines []string
	scene.Host = item.HostFunc(func(e item.Event) { lines = append(lines, message.English.Text(scene, e)) })
	for _, ended := range timers.Tick(1) {
		scene.Host.Handle(&item.Notice{ID: "effect.cure", Word: string(ended)})
	}
	if !slices.Equal(lines, []string{"You are no longer blind."}) {
		t.Errorf("the lines are %q", lines)
	}
}

func TestAMonstersPowerIsCastAndNeverFound(t *testing.T) {
	r, err := rules.Parse([]byte(blocks(read(t, "classes.md"), "json")[1]))
	if err != nil {
		t.Fatal(err)
	}
	a := kitchen(r, rng.New(7))
	err = spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Class("power").Of("howl"), a.Fighter('@').At)
	if err != nil || !a.Fighter('@').Timers.Has(item.Blind) {
		t.Errorf("it gives %q with error %v", a.Log(), err)
	}
	if find, err := loot.Random(a.Scene, rules.Dungeon); err != nil || find.Item != nil {
		t.Errorf("the find is %v, with error %v", find.Item, err)
	}
}
