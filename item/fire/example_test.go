package fire_test

import (
	"cmp"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// told returns a scene whose host prints what the player is told, and each wound.
func told() *item.Scene {
	scene := item.NewScene(rng.New(3))
	scene.Host = item.HostFunc(func(e item.Event) {
		if wound, ok := e.(*event.Damage); ok {
			fmt.Println(cmp.Or(wound.Who.Noun, "hero"), "takes", wound.HP)
		} else if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	return scene
}

// A game's own fireball catches the hero and a yeti, which suffers double for resisting cold.
func ExampleExplode() {
	scene := told()
	scene.Monsters = func(dst []item.Monster) []item.Monster {
		return append(dst, item.Monster{Noun: "yeti", At: item.Point{X: 2}, Is: item.Conditions{item.Seen, item.ColdResistant}})
	}
	bomb := &event.Explode{Notice: item.Notice{At: item.Point{X: 1}}, Type: event.FireDamage, Damage: 12}
	if err := fire.Explode(scene, bomb); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Flames billow out with a roar.
	// The flames wash over the yeti!
	// yeti takes 24
	// hero takes 12
}

// A fire trap gets into the pack.
func ExampleHitPack() {
	scene := told()
	cloak := &item.Gear{Class: item.Armor, Noun: "cloak", Traits: item.Traits{item.Flammable}, State: item.State{Slot: item.Cloak}}
	scrolls := &scroll.Scroll{Kind: scroll.Identify, State: item.State{Count: 6}}
	scene.Pack = func(dst []item.Item) []item.Item {
		return append(dst, cloak, scrolls, &lamp.Lamp{Kind: "oil lamp", Fuel: 500})
	}
	if err := fire.HitPack(scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 8}); err != nil {
		log.Fatal(err)
	}
	fmt.Println("scrolls left:", scrolls.Quantity())
	// Output:
	// Your cloak is scorched!
	// The fire sets your lamp alight!
	// One of your scrolls labeled KERNOD WEL goes up in flames!
	// hero takes 1
	// scrolls left: 5
}

// A ray of fire hits a nymph, and her potions hurt her.
func ExampleHitPack_monster() {
	scene := told()
	potions := &item.Gear{Class: item.Potion, State: item.State{Count: 6}}
	nymph := item.Monster{Noun: "nymph", Is: item.Conditions{item.Seen}, Pack: []item.Item{potions}}
	scene.Monsters = func(dst []item.Monster) []item.Monster { return append(dst, nymph) }
	ray := &event.Belongings{Notice: item.Notice{Who: nymph.Who()}, Strike: rules.StrikeFire, Strength: 20}
	if err := fire.HitPack(scene, ray); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 3 of the nymph's potions boil and burst!
	// nymph takes 5
}

// A ray passes over a pile. Paper burns there, but potions are safe.
func ExampleBurnFloor() {
	scene := told()
	scrolls := &scroll.Scroll{Kind: scroll.Light, State: item.State{Count: 6}}
	potions := &item.Gear{Class: item.Potion, State: item.State{Count: 6}}
	piles := map[item.Point][]item.Item{{X: 3}: {scrolls, potions}}
	scene.Floor = func(_ []item.Item, at item.Point) []item.Item { return piles[at] }
	if err := fire.BurnFloor(scene, item.Point{X: 3}); err != nil {
		log.Fatal(err)
	}
	fmt.Println("scrolls:", scrolls.Quantity(), "potions:", potions.Quantity())
	// Output:
	// 3 scrolls on the floor burn up.
	// Smoke curls up from the floor.
	// scrolls: 3 potions: 6
}
