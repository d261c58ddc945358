package item_test

import (
	"fmt"
	"log"
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// A new scene is ready to play. Without a host, nothing is told and every question gets its preset.
func ExampleNewScene() {
	scene := item.NewScene(rng.New(42))
	paper := scroll.Scroll{Kind: scroll.MagicMapping}
	result, err := paper.Read(scene)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scene.Rules.Name, scene.Hero.Role)
	fmt.Println(result.Outcome, "took time:", result.Time, "discovered:", scene.Memory.Discoveries)
	// Output:
	// nethack-5.0.0 valkyrie
	// scroll.read took time: true discovered: [scroll/magic mapping]
}

// A host words every event, and carries out those that its game has a use for.
func ExampleHostFunc() {
	hp := 16
	scene := item.NewScene(rng.New(42))
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
		switch e := e.(type) {
		case *event.Fits:
			e.OK = false // the hero is walled in
		case *event.Damage:
			hp -= e.HP
			e.Killed = hp <= 0
		}
	})
	paper := scroll.Scroll{Kind: scroll.Earth}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("hit points:", hp)
	// Output:
	// As you read the scroll, it disappears.
	// The ceiling groans above you!
	// Falling rock crashes onto you!
	// hit points: 1
}

// An event loop gets one key at a time, and must return after each. The reading waits in between.
func ExampleStart() {
	scene := item.NewScene(rng.New(42))
	scene.Host = item.HostFunc(func(e item.Event) {
		if cloud, ok := e.(*event.Cloud); ok {
			fmt.Println("gas at", cloud.At)
		}
	})
	paper := scroll.Scroll{Kind: scroll.StinkingCloud}

	var run *item.Run
	var cursor item.Point
	update := func(key rune) {
		switch key {
		case 'r':
			run = item.Start(scene, paper.Read)
			fmt.Println(message.English.Text(scene, run.Prompt()))
		case 'l':
			cursor.X++
		case '.':
			run.Prompt().(*event.PickPoint).Point = &cursor
			if err := run.Resume(); err != nil {
				log.Fatal(err)
			}
		}
	}
	for _, key := range "rlll." {
		update(key)
	}
	run.Stop() // on quitting, in case a prompt is still open

	result, err := run.Result()
	fmt.Println(result.Outcome, err)
	// Output:
	// Where shall the cloud rise?
	// gas at {3 0}
	// scroll.read <nil>
}

// A game's own type is an item once it embeds Gear, and a scroll changes it in place.
func ExampleGear() {
	type weapon struct {
		item.Gear
		sides int
	}
	dagger := &weapon{sides: 5, Gear: item.Gear{Class: item.Weapon, Noun: "elven dagger", State: item.State{Slot: item.Wielded}}}

	scene := item.NewScene(rng.New(42))
	scene.Memory.Discover(item.Scroll.Of(scroll.EnchantWeapon))
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, dagger) }
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	paper := scroll.Scroll{Kind: scroll.EnchantWeapon}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("d%d%+d\n", dagger.sides, dagger.Plus)
	// Output:
	// As you read the scroll, it disappears.
	// Your elven dagger shines blue for a moment.
	// d5+1
}

// An ECS stores components by value. It copies them out, acts on the copies, and copies them back by Ref.
// Here a blessed scroll of destroy armor rids the hero of a cursed cloak.
func ExampleRef_ecs() {
	world := map[item.Ref]item.Gear{
		7: {Class: item.Armor, Noun: "cloak", State: item.State{Slot: item.Cloak, Beatitude: item.Cursed}},
		9: {Class: item.Ring, Noun: "ring", State: item.State{Beatitude: item.Cursed}},
	}

	// The order of the pack decides what the dice mean, so it must not be a map's.
	var pack []item.Item
	for _, entity := range slices.Sorted(maps.Keys(world)) {
		gear := world[entity]
		gear.Ref = entity
		pack = append(pack, &gear)
	}

	scene := item.NewScene(rng.New(42))
	scene.Pack = func([]item.Item) []item.Item { return pack }
	paper := scroll.Scroll{Kind: scroll.DestroyArmor, State: item.State{Beatitude: item.Blessed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}

	for _, it := range pack {
		if gear := item.GearOf(it); gear.Gone {
			delete(world, gear.Ref)
		} else {
			world[gear.Ref] = *gear
		}
	}
	fmt.Println("entities left:", slices.Sorted(maps.Keys(world)))
	// Output: entities left: [9]
}
