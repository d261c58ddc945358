package event_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// A host switches on the type of an event, carries it out, and sets any reply.
func Example() {
	scene := item.NewScene(rng.New(1))
	scene.Monsters = func(dst []item.Monster) []item.Monster {
		return append(dst, item.Monster{Noun: "newt", At: item.Point{X: 3}})
	}
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &item.Point{X: 3}
		case *event.Damage:
			fmt.Println("the", e.Who.Noun, "takes", e.HP, "of", e.Type)
			e.Killed = true
		case *event.Lose:
			fmt.Println(e.Count, e.Item.Type(), "is spent")
		}
	})

	flames := scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}
	if _, err := flames.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 scroll/fire is spent
	// the newt takes 20 of fire
}
