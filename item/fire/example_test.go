package fire_test

import (
	"cmp"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/message"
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
func ExampleBlast_Explode() {
	scene := told()
	scene.Monsters = func(dst []item.Monster) []item.Monster {
		return append(dst, item.Monster{Noun: "yeti", At: item.Point{X: 2}, Is: item.Conditions{item.Seen, item.ColdResistant}})
	}
	if err := (fire.Blast{At: item.Point{X: 1}, Strength: 12, ByHero: true}).Explode(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Flames billow out with a roar.
	// The flames wash over the yeti!
	// yeti takes 24
	// hero takes 12
}

// A fire trap gets into the pack.
func ExampleBurnPack() {
	scene := told()
	cloak := &item.Gear{Class: item.Armor, Noun: "cloak", Traits: item.Traits{item.Flammable}, State: item.State{Slot: item.Cloak}}
	scrolls := &scroll.Scroll{Kind: scroll.Identify, State: item.State{Count: 6}}
	scene.Pack = func(dst []item.Item) []item.Item {
		return append(dst, cloak, scrolls, &lamp.Lamp{Kind: "oil lamp", Fuel: 500})
	}
	if err := fire.BurnPack(scene, 8); err != nil {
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

// A ray of fire hits a nymph, and the game adds the harm from her potions to the ray's own.
func ExampleBurnCarried() {
	scene := told()
	potions := &item.Gear{Class: item.Potion, State: item.State{Count: 6}}
	nymph := item.Monster{Noun: "nymph", Is: item.Conditions{item.Seen}, Pack: []item.Item{potions}}
	const ray = 20
	extra, err := fire.BurnCarried(scene, &nymph, ray)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("damage:", ray+extra)
	// Output:
	// 3 of the nymph's potions boil and burst!
	// damage: 25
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
