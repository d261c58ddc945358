package loot_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"log"
	rand "math/rand/v2"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// JSON cannot use an item.Point as a key, so save the floor as a list of piles.
func ExamplePack_floor() {
	type pile struct {
		At    item.Point
		Items loot.Pack
	}
	floor := map[item.Point]loot.Pack{{X: 3, Y: 4}: {&scroll.Scroll{Kind: scroll.Light}}}

	var piles []pile
	for at, items := range floor {
		piles = append(piles, pile{at, items})
	}
	data, _ := json.Marshal(piles)
	fmt.Println(string(data))

	var loaded []pile
	if err := json.Unmarshal(data, &loaded); err != nil {
		log.Fatal(err)
	}
	clear(floor)
	for _, p := range loaded {
		floor[p.At] = p.Items
	}
	fmt.Println(floor[item.Point{X: 3, Y: 4}][0].Type())
	// Output:
	// [{"At":{"X":3,"Y":4},"Items":[{"scroll":{"kind":"light"}}]}]
	// scroll/light
}

// JSON leaves a monster's Pack out, and gob refuses it. Move the items to a field of type Pack.
func ExamplePack_monster() {
	type savedMonster struct {
		item.Monster
		Items loot.Pack
	}
	gnome := item.Monster{Noun: "gnome", Pack: []item.Item{&scroll.Scroll{Kind: scroll.Fire}}}

	saved := savedMonster{gnome, gnome.Pack}
	saved.Pack = nil
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(saved); err != nil {
		log.Fatal(err)
	}

	var loaded savedMonster
	if err := gob.NewDecoder(&file).Decode(&loaded); err != nil {
		log.Fatal(err)
	}
	loaded.Pack = loaded.Items
	fmt.Println(loaded.Noun, loaded.Pack[0].Type())
	// Output: gnome scroll/fire
}

// A Pack cannot restore a game's own types. Pass the items of every list to NewSave, and note by Ref
// where each one belongs.
func ExampleSave_ownTypesOnTheFloor() {
	type Axe struct{ item.Gear }
	scene := item.NewScene(rng.New(1))
	carried := &scroll.Scroll{Kind: scroll.Light, State: item.State{Ref: 1}}
	dropped := &Axe{item.Gear{Class: item.Weapon, Noun: "axe", State: item.State{Ref: 2}}}

	lying := map[item.Ref]item.Point{dropped.Ref: {X: 3}} // goes into the file beside the save
	save, err := loot.NewSave(scene, []item.Item{carried, dropped})
	if err != nil {
		log.Fatal(err)
	}

	items, err := save.Restore(scene, &Axe{})
	if err != nil {
		log.Fatal(err)
	}
	for _, it := range items {
		if at, onFloor := lying[it.Common().Ref]; onFloor {
			fmt.Println(it.(*Axe).Noun, "at", at)
		}
	}
	// Output: axe at {3 0}
}

// A Save holds only dice of the type rng.Seeded. Save any other generator yourself, and give the scene
// its dice again after Restore.
func ExampleSave_otherDice() {
	generator := rand.NewPCG(1, 2)
	scene := item.NewScene(rand.New(generator))
	save, err := loot.NewSave(scene, nil)
	if err != nil {
		log.Fatal(err)
	}
	state, _ := generator.MarshalBinary() // goes into the file beside the save

	resumed, restored := new(item.Scene), new(rand.PCG)
	if _, err := save.Restore(resumed); err != nil {
		log.Fatal(err)
	}
	if err := restored.UnmarshalBinary(state); err != nil {
		log.Fatal(err)
	}
	resumed.Dice = rand.New(restored)
	fmt.Println(resumed.Dice.IntN(1000) == scene.Dice.IntN(1000))
	// Output: true
}
