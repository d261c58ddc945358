package loot_test

import (
	"fmt"
	"log"
	"maps"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func ExamplePack_PickUp() {
	scene := item.NewScene(rng.New(1))
	pile := loot.Pack{&scroll.Scroll{Kind: scroll.Fire}, &scroll.Scroll{Kind: scroll.Fire}}

	var pack loot.Pack
	for _, it := range pile {
		pile.Drop(it)
		held, err := pack.PickUp(scene, it)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(message.English.Line(scene, held))
	}
	fmt.Println(len(pack), "in the pack,", len(pile), "on the floor")
	// Output:
	// a scroll labeled ANDOVA BEGARIN
	// 2 scrolls labeled ANDOVA BEGARIN
	// 1 in the pack, 0 on the floor
}

func ExamplePack_Use() {
	scene := item.NewScene(rng.New(1))
	pack := loot.Pack{&spellbook.Book{Kind: spellbook.ForceBolt, State: item.State{Beatitude: item.Blessed}}}

	result, err := pack.Use(scene, pack[0])
	for err == nil && result.Busy {
		// The monsters move here.
		result, err = pack.Continue(scene)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("The hero knows", scene.Memory.Spells[0].Kind)
	// Output: The hero knows force bolt
}

func ExamplePack_Lights() {
	scene := item.NewScene(rng.New(1))
	pack := loot.Pack{&lamp.Lamp{Kind: lamp.Oil, Fuel: 100}, &lamp.Lamp{Kind: lamp.Lantern, Fuel: 100, Lit: true}}
	for light, radius := range pack.Lights(scene.Rules) {
		fmt.Println(light.Type().Kind, "reaches", radius, "squares")
	}
	// Output: brass lantern reaches 3 squares
}

func ExampleTickLevel() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) { fmt.Println(message.English.Text(scene, e)) })
	floor := map[item.Point]loot.Pack{{X: 2}: {&lamp.Lamp{Kind: lamp.Oil, Fuel: 3, Lit: true}}}
	visible := func(p item.Point) bool { return p.Moves(scene.Hero.At) <= 5 }

	for range 3 {
		if err := loot.TickLevel(scene, 1, maps.All(floor), visible); err != nil {
			log.Fatal(err)
		}
	}
	// Output: The lamp has gone out.
}
