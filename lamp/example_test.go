package lamp_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// narrated returns a scene under these rules, whose host prints the game's words.
func narrated(r *rules.Ruleset, seed uint64) *item.Scene {
	scene := item.NewScene(rng.New(seed))
	scene.Rules = r
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	return scene
}

// A lamp is lit, and burns until its oil is gone.
func Example() {
	scene := item.NewScene(rng.New(1))
	turn := 0
	scene.Host = item.HostFunc(func(e item.Event) {
		fmt.Printf("T:%-3d %s\n", turn, message.English.Text(scene, e))
	})

	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
	_, err := l.Apply(scene)
	for err == nil && l.Lit {
		turn++
		err = l.Burn(scene, item.InPack(), 1)
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// T:0   You light your lamp.
	// T:50  Your lamp flickers.
	// T:100 Your lamp flickers.
	// T:150 Your lamp flickers considerably.
	// T:175 Your lamp seems about to go out.
	// T:200 Your lamp has gone out.
}

// A cursed lamp may take a few tries.
func ExampleLamp_Apply() {
	scene := narrated(rules.NetHack500(), 3)
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200, State: item.State{Beatitude: item.Cursed}}
	for !l.Lit {
		_, _ = l.Apply(scene)
	}
	// Output:
	// The lamp flickers for a moment, then dies.
	// You light your lamp.
}

// A lamp that was left on another level has burned for the whole absence, unseen.
func ExampleLamp_Burn() {
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 1000, Lit: true}
	_ = l.Burn(narrated(rules.NetHack500(), 1), item.OnFloor(item.Point{X: 5, Y: 5}, false), 960)
	fmt.Println(l.Fuel, "turns are left")
	// Output:
	// 40 turns are left
}

func ExampleLamp_Squares() {
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200, Lit: true}
	var lit [7][7]bool
	for p := range l.Squares(rules.NetHack500(), item.Point{X: 3, Y: 3}) {
		lit[p.Y][p.X] = true
	}
	for _, row := range lit {
		for _, square := range row {
			fmt.Print(map[bool]string{true: ".", false: "#"}[square])
		}
		fmt.Println()
	}
	// Output:
	// ##...##
	// #.....#
	// .......
	// .......
	// .......
	// #.....#
	// ##...##
}

func ExampleLamp_Refill() {
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 100}
	oil := item.FreshOil()
	_, _ = l.Refill(narrated(rules.NetHack500(), 1), oil)
	fmt.Println(l.Fuel, oil.Gone)
	// Output:
	// Fresh oil flows into your lamp.
	// 900 true
}

// The hero rubs a blessed magic lamp until its djinni comes out.
func ExampleLamp_Rub() {
	scene := narrated(rules.NetHack500(), 1)
	l := lamp.Lamp{Kind: lamp.Magic, State: item.State{Beatitude: item.Blessed}}
	for l.Kind == lamp.Magic {
		_, _ = l.Rub(scene)
	}
	fmt.Println(l.Kind, l.Fuel)
	// Output:
	// You take your lamp in your hand.
	// A wisp of smoke slips from the spout.
	// Nothing comes of it.
	// A wisp of smoke slips from the spout.
	// A wisp of smoke slips from the spout.
	// A djinni billows out of the lamp. "For my freedom, name one wish."
	// oil lamp 1396
}

// Tipping tells whether a lamp has oil, at no cost in it.
func ExampleLamp_Tip() {
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
	_, _ = l.Tip(narrated(rules.NetHack500(), 1))
	fmt.Println(l.Fuel)
	// Output:
	// A few drops of oil fall from your lamp.
	// 200
}

// A ray of fire passes over a lamp on the floor.
func ExampleLamp_Ignite() {
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
	_ = l.Ignite(narrated(rules.NetHack500(), 1), item.OnFloor(item.Point{X: 2}, true))
	// Output:
	// The fire sets the lamp alight!
}

// A lantern survives a splash, but not a dunking.
func ExampleLamp_Snuff() {
	scene := narrated(rules.NetHack500(), 1)
	l := lamp.Lamp{Kind: lamp.Lantern, Fuel: 500, Lit: true}
	for _, cause := range []item.Cause{item.Splash, item.Dunk} {
		_ = l.Snuff(scene, item.InPack(), cause)
		fmt.Println(l.Lit, l.Fuel)
	}
	// Output:
	// Your lantern blinks and crackles in the wet.
	// true 500
	// Your lantern blinks and crackles in the wet.
	// Your lantern is snuffed out.
	// false 400
}

// Charging is the only way to renew a lantern.
func ExampleLamp_Charge() {
	l := lamp.Lamp{Kind: lamp.Lantern}
	_ = l.Charge(narrated(rules.NetHack500(), 1), item.Uncursed)
	fmt.Println(l.Fuel)
	// Output:
	// Your brass lantern gleams for an instant.
	// 750
}

func ExampleNew() {
	l, _ := lamp.New(item.NewScene(rng.New(1)), lamp.Oil)
	fmt.Println(l.Beatitude, l.Kind, l.Fuel)
	// Output:
	// uncursed oil lamp 1283
}

func ExampleRandom() {
	l, _ := lamp.Random(item.NewScene(rng.New(1)))
	fmt.Println(l.Kind)
	// Output:
	// oil lamp
}

// Nobody can wish for more wishes.
func ExampleWished() {
	fmt.Println(lamp.Wished(rules.NetHack500(), lamp.Magic))
	// Output:
	// oil lamp
}

// Polymorph makes no magic lamp.
func ExampleLamp_Polymorphed() {
	l := lamp.Lamp{Kind: lamp.Magic}
	_ = l.Polymorphed(item.NewScene(rng.New(1)))
	fmt.Println(l.Kind, l.Fuel)
	// Output:
	// oil lamp 1500
}
