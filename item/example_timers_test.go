package item_test

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func ExampleTimers() {
	var timers item.Timers
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		if !e.Note().Who.Monster {
			timers.Apply(e)
		}
	})

	punishment := scroll.Scroll{Kind: scroll.Punishment}
	if _, err := punishment.Read(scene); err != nil {
		fmt.Println(err)
	}
	timers.Add(item.Blind, 10)
	fmt.Println("now:", timers.Conditions())
	fmt.Println("ended:", timers.Tick(50))
	fmt.Println("still:", timers.Conditions())
	// Output:
	// now: [blind punished]
	// ended: [blind]
	// still: [punished]
}
