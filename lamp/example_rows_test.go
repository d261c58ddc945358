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

// A lantern shrinks as it burns, and takes the fuel of a spare. A phial shines for ever.
func Example_ownLights() {
	ruleset, err := rules.Parse([]byte(`{"base": "none", "lamps": {"rows": [
		{
			"kind": "lantern", "frequency": 9, "power": "oil", "radius": 3, "warnings": [],
			"dims": [{"fuel": 50, "radius": 1}], "refuelsFrom": ["lantern"]
		},
		{"kind": "phial", "frequency": 1, "power": "battery", "radius": 2, "traits": ["everlasting"]}
	]}}`))
	if err != nil {
		log.Fatal(err)
	}
	scene := item.NewScene(rng.New(1))
	scene.Rules = ruleset
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})

	lantern := lamp.Lamp{Kind: "lantern", Fuel: 60, Lit: true}
	_ = lantern.Burn(scene, item.InPack(), 20)
	fmt.Println("radius", lantern.Radius(ruleset))

	_, _ = lantern.Refill(scene, &lamp.Lamp{Kind: "lantern", Fuel: 300})
	fmt.Println("radius", lantern.Radius(ruleset))

	phial := lamp.Lamp{Kind: "phial", Lit: true}
	_ = phial.Burn(scene, item.InPack(), 100_000)
	fmt.Println("radius", phial.Radius(ruleset))
	// Output:
	// The light of your lantern shrinks.
	// radius 1
	// You refuel your lantern.
	// radius 3
	// radius 2
}
