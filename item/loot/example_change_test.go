package loot_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// The second version of a game drops the scroll of frost and adds one of rain. A save of the first goes on.
func ExampleChangeRules() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	first, err := rules.Parse([]byte(`{"base": "none", "scrolls": {"labels": ["RAD", "UR"],
		"rows": [{"kind": "frost", "frequency": 1}, {"kind": "light", "frequency": 1}]}}`))
	check(err)
	second, err := rules.Parse([]byte(`{"base": "none", "scrolls": {"labels": ["FEHU", "RAD", "UR"],
		"rows": [{"kind": "light", "frequency": 1}, {"kind": "rain", "frequency": 1}]}}`))
	check(err)

	scene := item.NewScene(rng.New(1))
	scene.Rules = first
	check(scene.Deal())
	fmt.Println("light was", scene.Look(item.Scroll.Of("light")))
	save, err := loot.NewSave(scene, loot.Pack{&scroll.Scroll{Kind: "frost"}, &scroll.Scroll{Kind: "light"}})
	check(err)

	// The second version starts here.
	pack, err := save.Restore(scene)
	check(err)
	lost, err := loot.ChangeRules(scene, second, pack)
	check(err)
	pack.Sweep()
	fmt.Println("light is", scene.Look(item.Scroll.Of("light")))
	fmt.Println("rain is", scene.Look(item.Scroll.Of("rain")))
	fmt.Println("lost", lost[0].Type(), "and kept", pack[0].Type())
	// Output:
	// light was RAD
	// light is RAD
	// rain is FEHU
	// lost scroll/frost and kept scroll/light
}
