package lamp_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// A game adds a torch to the rules. It has its own fuel, radius and warning, and is gone when it has burned down.
func Example_torch() {
	scene := item.NewScene(rng.New(1))
	scene.Rules.Lamps.Rows = append(scene.Rules.Lamps.Rows, rules.LampRow{
		Row:   rules.Row{Kind: "torch", Traits: rules.Traits{rules.BurnsAway, rules.Stacks}},
		Power: rules.PowerOil, NewFuel: rules.Span{Base: 100}, Radius: 1, Warnings: []int{10},
	})
	if err := scene.Rules.Validate(); err != nil {
		log.Fatal(err)
	}

	torches := lamp.Lamp{Kind: "torch", Fuel: 100, State: item.State{Count: 3}}
	if _, err := torches.Apply(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("torches:", torches.Quantity(), "radius:", torches.Radius(scene.Rules))
	if err := torches.Burn(scene, item.InPack(), 100); err != nil {
		log.Fatal(err)
	}
	fmt.Println("torches:", torches.Quantity(), "radius:", torches.Radius(scene.Rules))
	// Output:
	// torches: 3 radius: 1
	// torches: 2 radius: 0
}
