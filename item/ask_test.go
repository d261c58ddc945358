package item_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
)

// A game's own question pauses a run just as the library's do.
func ExampleScene_Ask() {
	scene := item.NewScene(rng.New(1))
	run := item.Start(scene, func(s *item.Scene) (item.Result, error) {
		wish := &event.Text{Notice: item.Notice{Word: "What do you wish for?"}}
		err := s.Ask(wish)
		fmt.Println("Granted:", wish.Answer)
		return item.Result{Time: true}, err
	})
	if prompt, ok := run.Prompt().(*event.Text); ok {
		fmt.Println(prompt.Word)
		prompt.Answer = "an oil lamp"
	}
	fmt.Println(run.Resume())
	// Output:
	// What do you wish for?
	// Granted: an oil lamp
	// <nil>
}

func TestAskDeclinesAnImpossibleAnswer(t *testing.T) {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) { e.(*event.PickOne).Choice = "spine" })
	prompt := &event.PickOne{Options: []event.Option{event.Cover}}
	if err := scene.Ask(prompt); !errors.Is(err, item.ErrAnswer) || prompt.Choice != "" {
		t.Errorf("choice is %q, error is %v", prompt.Choice, err)
	}
}
