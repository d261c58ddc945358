package loot_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
)

// A programmer wants the scroll of scare monster, and asks what the host must do for it.
func ExampleEvents() {
	needed, _, err := loot.Events(rules.NetHack500(), item.Scroll.Of("scare monster"))
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range needed {
		fmt.Printf("%T\n", e)
	}
	// Output:
	// *event.Afflict
	// *event.Sway
	// *event.Lose
}

// A new game can only remove items and summon monsters so far. It takes those of NetHack's scrolls that
// need no more.
func ExamplePlayable() {
	r, err := loot.Playable(rules.NetHack500(), &event.Lose{}, &event.Summon{})
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range r.Scrolls.Rows {
		fmt.Println(row.Kind)
	}
	// Output:
	// enchant armor
	// remove curse
	// enchant weapon
	// create monster
	// identify
	// blank paper
}

// A host that can show the map and its secret doors gains the scroll of magic mapping.
func ExamplePlayable_someOfAType() {
	r, err := loot.Playable(rules.NetHack500(),
		&event.Lose{}, &event.Reveal{What: event.Map}, &event.Terrain{Change: event.ShowDoors})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.Scrolls.Find("magic mapping") != nil, r.Scrolls.Find("gold detection") != nil)
	// Output: true false
}
