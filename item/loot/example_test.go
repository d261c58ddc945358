package loot_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// A game needs some scroll or other.
func ExampleNew() {
	it, _ := loot.New(item.NewScene(rng.New(1)), item.Type{Class: item.Scroll})
	fmt.Println(it.Type())
	// Output: scroll/gold detection
}

// A chest is filled, partly by the library and partly by the game.
func ExampleRandom() {
	scene := item.NewScene(rng.New(1))
	for range 4 {
		if find, _ := loot.Random(scene, rules.Container); find.Item != nil {
			fmt.Println(find.Item.Type())
		} else {
			fmt.Println("the game's own", find.Class)
		}
	}
	// Output:
	// scroll/identify
	// the game's own potion
	// the game's own potion
	// book/teleport away
}

// A dealer in rare books lays out three of them.
func ExampleStock() {
	scene := item.NewScene(rng.New(3))
	for range 3 {
		find, _ := loot.Stock(scene, rules.RareBooks)
		fmt.Println(find.Item.Type())
	}
	// Output:
	// book/extra healing
	// book/detect monsters
	// book/cancellation
}

// A wizard sets out.
func ExampleKit() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Role = item.Wizard
	pack, _ := loot.Kit(scene)
	for _, it := range pack {
		fmt.Println(it.Common().Beatitude, it.Type())
	}
	fmt.Println(scene.Memory.Spells)
	// Output:
	// uncursed scroll/gold detection
	// uncursed scroll/stinking cloud
	// uncursed scroll/light
	// blessed book/force bolt
	// uncursed book/cause fear
	// uncursed marker/magic marker
	// [{force bolt 20000} {cause fear 20000}]
}

// A player tries to wish for more wishes.
func ExampleGrant() {
	scene := item.NewScene(rng.New(1))
	wish, err := name.ParseWish(scene, "blessed magic lamp")
	if err != nil {
		log.Fatal(err)
	}
	it, _ := loot.Grant(scene, wish)
	fmt.Println(it.Common().Beatitude, it.Type().Kind)
	// Output: blessed oil lamp
}

// The hero rests for a hundred turns with the lamp on.
func ExampleTick() {
	scene := item.NewScene(rng.New(1))
	scene.Memory.Spells = []item.Spell{{Kind: spellbook.Knock, Turns: 500}}
	light := &lamp.Lamp{Kind: lamp.Oil, Fuel: 300, Lit: true}
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, light) }

	if err := loot.Tick(scene, 100); err != nil {
		log.Fatal(err)
	}
	fmt.Println(light.Fuel, scene.Memory.Spells[0].Turns)
	// Output: 200 400
}

// A pile on the floor is written out.
func ExamplePack() {
	text, _ := json.Marshal(loot.Pack{&spellbook.Book{Kind: spellbook.Dig}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 90}})
	fmt.Println(string(text))
	// Output: [{"book":{"kind":"dig"}},{"lamp":{"kind":"oil lamp","fuel":90}}]
}

// The player saves in the middle of a book, and finishes it another day.
func ExampleSave() {
	type saveFile struct {
		Hero  item.Hero
		Items loot.Save
	}
	scene := item.NewScene(rng.New(1))
	book := &spellbook.Book{Kind: spellbook.Dig, State: item.State{Beatitude: item.Blessed}}
	result, _ := book.Read(scene)

	save, err := loot.NewSave(scene, []item.Item{book})
	if err != nil {
		log.Fatal(err)
	}
	data, _ := json.Marshal(saveFile{scene.Hero, save})

	var file saveFile
	if err := json.Unmarshal(data, &file); err != nil {
		log.Fatal(err)
	}
	scene = &item.Scene{Hero: file.Hero}
	pack, err := file.Items.Restore(scene)
	if err != nil {
		log.Fatal(err)
	}
	for result.Busy {
		result, _ = pack[0].(*spellbook.Book).Study(scene)
	}
	fmt.Println(scene.Memory.Spells)
	// Output: [{dig 20001}]
}

// A game has a type of its own in the pack.
func ExampleSave_Restore() {
	type Axe struct {
		item.Gear
		Damage string
	}
	scene := item.NewScene(rng.New(1))
	save, _ := loot.NewSave(scene, []item.Item{&Axe{item.Gear{Class: item.Weapon}, "d6"}})

	pack, err := save.Restore(scene, &Axe{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pack[0].(*Axe).Damage)
	// Output: d6
}
