package item_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// A blaster is a game's own item, with its own rule for charging.
type blaster struct {
	item.Gear
	shots int
}

// Charge makes a blaster an [item.Chargeable].
func (b *blaster) Charge(s *item.Scene, power item.Beatitude) error {
	b.shots += rng.Roll(s.Dice, 2+power.Sign(), 6)
	return nil
}

// A scroll of charging offers the game's own item first, and leaves the rule to it.
func ExampleChargeable() {
	gun := &blaster{Gear: item.Gear{Class: item.Tool, Noun: "blaster"}}
	scene := item.NewScene(rng.New(42))
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, &item.Gear{Class: item.Food}, gun) }
	paper := scroll.Scroll{Kind: scroll.Charging, State: item.State{Beatitude: item.Blessed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("shots:", gun.shots)
	// Output: shots: 8
}
