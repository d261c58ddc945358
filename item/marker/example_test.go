package marker_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// The hero writes scrolls of identify until the marker gives out.
func Example() {
	scene := item.NewScene(rng.New(1))
	scene.Memory.Discover(item.Scroll.Of(scroll.Identify))
	scene.Host = item.HostFunc(func(e item.Event) {
		if ask, ok := e.(*event.Text); ok {
			ask.Answer = "identify"
		} else if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})

	pen := marker.Marker{Charges: 25}
	blanks := scroll.Scroll{Kind: scroll.BlankPaper, State: item.State{Count: 3}}
	for range 3 {
		if _, err := blanks.Write(scene, &pen); err != nil {
			log.Fatal(err)
		}
		fmt.Println(pen.Charges, "charges are left")
	}
	// Output:
	// You have written a scroll of identify.
	// 15 charges are left
	// You have written a scroll of identify.
	// 3 charges are left
	// Your marker has too little ink for that.
	// 3 charges are left
}

func ExampleNew() {
	pen, _ := marker.New(item.NewScene(rng.New(1)))
	fmt.Println(pen.Kind, pen.Charges)
	// Output:
	// magic marker 69
}

func ExampleCost() {
	fmt.Println(marker.Cost(rules.NetHack500(), item.Scroll.Of(scroll.Genocide)))
	// Output:
	// 15 29
}

// A marker can be charged only once.
func ExampleMarker_Charge() {
	scene := item.NewScene(rng.New(1))
	var pen marker.Marker
	_ = pen.Charge(scene, item.Uncursed)
	fmt.Println(pen.Charges)

	pen.Charges = 4
	_ = pen.Charge(scene, item.Blessed)
	fmt.Println(pen.Charges)
	// Output:
	// 50
	// 4
}
