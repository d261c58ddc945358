package scroll_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// A game's wand of light borrows the scroll's effect.
func ExampleInvocation() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Terrain); ok {
			fmt.Println(e.Change, "the map within", e.Radius, "squares")
		}
	})
	obvious, err := scroll.Invocation{Effect: rules.EffectLight}.Invoke(scene)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the wand is identified:", obvious)
	// Output:
	// brighten the map within 5 squares
	// the wand is identified: true
}
