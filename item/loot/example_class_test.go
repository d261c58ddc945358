package loot_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A game lists its potions in its ruleset. The hero finds two, and drinks one.
func Example_ownClass() {
	r, err := rules.Parse([]byte(`{"base": "none", "classes": [
		{"class": "potion", "use": "consumed", "looks": ["murky", "fizzy"], "rows": [
			{"kind": "healing", "frequency": 10, "spell": {"family": "self", "strike": "heal", "dice": "10"}},
			{"kind": "life", "frequency": 10, "minDepth": 8, "spell": {"family": "self", "strike": "heal", "dice": "maxhp"}}]}]}`))
	if err != nil {
		log.Fatal(err)
	}
	scene := item.NewScene(rng.New(1))
	scene.Rules, scene.Place.Depth = r, 1
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	if err := scene.Deal(); err != nil {
		log.Fatal(err)
	}

	var pack loot.Pack
	for range 2 {
		find, err := loot.Random(scene, "")
		if err != nil {
			log.Fatal(err)
		}
		if _, err := pack.PickUp(scene, find.Item); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(message.English.Line(scene, pack[0]))
	if _, err := pack.Use(scene, pack[0]); err != nil {
		log.Fatal(err)
	}
	fmt.Println(message.English.Line(scene, pack[0]))
	// Output:
	// 2 fizzy potions
	// You drink a fizzy potion.
	// You feel healthier.
	// a potion of healing
}
