package loot_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// The hero picks up a scroll and reads it. Nobody has to take it out of the pile or the pack.
func ExampleFloor() {
	var pack loot.Pack
	var floor loot.Floor
	scene := item.NewScene(rng.New(1))
	scene.Pack, scene.Floor = pack.List, floor.List

	floor.Put(scene.Hero.At, &scroll.Scroll{Kind: scroll.Light})
	for _, it := range floor.At(scene.Hero.At) {
		if _, err := floor.PickUp(scene, &pack, it); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(len(floor.At(scene.Hero.At)), "on the floor,", len(pack), "in the pack")

	if _, err := pack.Use(scene, pack[0]); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(pack), "in the pack")
	// Output:
	// 0 on the floor, 1 in the pack
	// 0 in the pack
}

// A lamp on the floor lights a corridor as far as a wall.
func ExampleFloor_Light() {
	const corridor = "......#..."
	scene := item.NewScene(rng.New(1))
	scene.Square = func(at item.Point) item.Square {
		if at.Y == 0 && at.X >= 0 && at.X < len(corridor) && corridor[at.X] == '.' {
			return spell.Floor
		}
		return spell.Wall
	}
	var floor loot.Floor
	floor.Put(item.Point{X: 5}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 200, Lit: true})

	light, err := floor.Light(scene)
	if err != nil {
		log.Fatal(err)
	}
	for x := range corridor {
		if light.Lit(item.Point{X: x}) {
			fmt.Print(corridor[x : x+1])
		} else {
			fmt.Print("?")
		}
	}
	// Output: ??....#???
}

// Turns pass while the hero studies a book.
func ExamplePack_UseWhile() {
	scene := item.NewScene(rng.New(1))
	pack := loot.Pack{&spellbook.Book{Kind: spellbook.ForceBolt, State: item.State{Beatitude: item.Blessed}}}
	result, err := pack.UseWhile(scene, pack[0], func() (goOn bool, err error) {
		fmt.Println("the monsters move")
		return true, nil // false would interrupt the hero
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Outcome)
	// Output:
	// the monsters move
	// the monsters move
	// the monsters move
	// book.learned/first
}

// A key is a game's own type of item.
type key struct {
	item.Gear
	Opens string
}

// A floor goes through JSON or gob. Restore then turns the game's own items back into their types.
func ExampleFloor_Restore() {
	var floor, loaded loot.Floor
	floor.Put(item.Point{X: 2}, &key{Gear: item.Gear{Class: item.Other}, Opens: "the vault"})
	data, err := json.Marshal(floor)
	if err != nil {
		log.Fatal(err)
	}

	if err := json.Unmarshal(data, &loaded); err != nil {
		log.Fatal(err)
	}
	if err := loaded.Restore(&key{}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded.At(item.Point{X: 2})[0].(*key).Opens)
	// Output: the vault
}
