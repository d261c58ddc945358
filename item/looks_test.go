package item_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
)

func TestABookHasItsCoversColorAndAScrollIsWhite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := item.NewScene(rng.New(rapid.Uint64().Draw(t, "seed")))
		if err := scene.Deal(); err != nil {
			t.Fatal(err)
		}
		book, paper, unknown := scene.Color(item.Book.Of("dig")), scene.Color(item.Scroll.Of("fire")), scene.Color(item.Scroll.Of("frost"))
		cover := scene.Rules.Books.Cover(scene.Look(item.Book.Of("dig")))
		if book != cover.Color || paper != "white" || unknown != "" {
			t.Fatalf("the book is %q under %+v, the scroll %q, and an unknown kind %q", book, cover, paper, unknown)
		}
	})
}
