package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/scroll"
)

func TestTheHostHearsOfABoulderBeforeItsDamageIsRolled(t *testing.T) {
	dice := rngtest.Script(6)
	g, left := trial.Watch(item.NewScene(dice)), 0
	g.Reply = func(e item.Event) {
		if e.Note().ID == ids.ScrollStruck {
			left = dice.Left()
		}
	}
	if _, err := (&scroll.Scroll{Kind: scroll.Earth, State: item.State{Beatitude: item.Cursed}}).Read(g.Scene); err != nil {
		t.Fatal(err)
	}
	if hp := trial.Only[*event.Damage](t, g).HP; left != 1 || hp != 7 {
		t.Errorf("%d dice were left at the event, and the damage is %d", left, hp)
	}
}
