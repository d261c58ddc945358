package message_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func ExampleCatalogue_Description() {
	words, err := message.English.With(message.Lines{
		"description/scroll":       "A sheet of strange writing.",
		"description/scroll/light": "It lights up the room.",
	})
	if err != nil {
		log.Fatal(err)
	}
	scene, paper := item.NewScene(rng.New(1)), &scroll.Scroll{Kind: scroll.Light}
	fmt.Println(words.Description(scene, paper))
	scene.Memory.Discover(paper.Type())
	fmt.Println(words.Description(scene, paper))
	// Output:
	// A sheet of strange writing.
	// It lights up the room.
}
