package nethack_test

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// narrated returns a scene under these rules, whose host prints the game's words.
func narrated(r *rules.Ruleset) *item.Scene {
	scene := item.NewScene(rng.New(1))
	scene.Rules = r
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	return scene
}

// In SLASH'EM a potion of gain level turns an oil lamp into a lantern.
func ExampleUpgrade() {
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
	_, _ = nethack.Upgrade(narrated(rules.SlashEM()), &l, &item.Gear{Class: item.Potion, Kind: item.PotionOfGainLevel})
	fmt.Println(l.Kind, l.Fuel)
	// Output:
	// Your light source has turned into a brass lantern!
	// brass lantern 200
}

// In SLASH'EM a potion of amnesia lifts a lamp's curse.
func ExampleDipInAmnesia() {
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200, State: item.State{Beatitude: item.Cursed}}
	_, _ = nethack.DipInAmnesia(narrated(rules.SlashEM()), &l, &item.Gear{Class: item.Potion, Kind: item.PotionOfAmnesia})
	fmt.Println(l.Beatitude)
	// Output:
	// Your lamp glitters, and then seems quite ordinary.
	// uncursed
}

// In SLASH'EM a fall into the Castle's moat costs a luckless hero the djinni.
func ExampleSoak() {
	l := lamp.Lamp{Kind: lamp.Magic, Lit: true}
	_ = nethack.Soak(narrated(rules.SlashEM()), &l)
	fmt.Println(l.Kind)
	// Output:
	// Your lamp is snuffed out.
	// oil lamp
}

// In dNetHack a maid picks a lamp up and fills it.
func ExampleTend() {
	maid := item.Monster{Noun: "maid", Is: item.Conditions{item.Seen}}
	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
	_ = nethack.Tend(narrated(rules.DNetHack()), &l, item.HeldBy(&maid))
	fmt.Println(l.Fuel)
	// Output:
	// Fresh oil flows into the maid's lamp.
	// 950
}

// In dNetHack, Jack throws a lamp's flame at a square, which costs it some oil.
func ExampleHellfire() {
	scene := item.NewScene(rng.New(1))
	scene.Rules, scene.Hero.Level = rules.DNetHack(), 14
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &item.Point{X: 4, Y: 1}
		case *event.Explode:
			fmt.Println(e.Damage, "damage around", e.At)
		}
	})

	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 1000, Lit: true, State: item.State{Slot: item.Wielded}}
	_, _ = nethack.Hellfire(scene, &l)
	fmt.Println(l.Fuel, "turns are left")
	// Output:
	// 12 damage around {4 1}
	// 850 turns are left
}

// In dNetHack, Jack puts a little oil into the lamp in the hero's hand.
func ExampleTopUp() {
	l := lamp.Lamp{Kind: lamp.Oil, State: item.State{Slot: item.Wielded}}
	_, _ = nethack.TopUp(narrated(rules.DNetHack()), &l)
	fmt.Println(l.Fuel)
	// Output:
	// Fresh oil flows into your lamp.
	// 50
}
