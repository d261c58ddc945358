package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func aimingAt(x, y int) func(item.Event) {
	return trial.On(func(e *event.PickPoint) { e.Point = &item.Point{X: x, Y: y} })
}

func TestSummoning(t *testing.T) {
	const known = "scroll.announce; discover; "
	const pet = known + "ask/target; scroll.summon@3,1 Count=1 Mood=tame Bare=true "
	var cursed *scroll.Scroll
	play(t, rules.FIQHack(), "summoning", []tale{
		{name: "uncursed", reply: aimingAt(3, 1), want: pet + "Turns=10"},
		{name: "blessed", power: item.Blessed, reply: aimingAt(3, 1), want: pet + "Turns=20"},
		{name: "cancelled", want: known + "ask/target"},
		{name: "confused", is: confused, power: item.Cursed, want: known + "scroll.conjure"},
		{
			name: "cursed", power: item.Cursed, setup: func(_ *trial.Game, c *scroll.Scroll) { cursed = c },
			want: known + "scroll.summon Count=1 Mood=hostile Bare=true Turns=100",
		},
	})
	if cursed != nil && !cursed.Known.Beatitude {
		t.Error("the enemy did not give the curse away")
	}
}

func TestRecall(t *testing.T) {
	const came = " Obvious=true; discover"
	moved := trial.On(func(e *event.Special) { e.Obvious = true })
	play(t, rules.FIQHack(), "recall", []tale{
		{name: "uncursed", reply: moved, want: "scroll.recall/pets" + came},
		{name: "blessed", power: item.Blessed, reply: moved, want: "scroll.recall/all-pets" + came},
		{name: "cursed", power: item.Cursed, reply: moved, want: "scroll.recall/hostiles" + came},
		{name: "confused", is: confused, reply: moved, want: "scroll.recall/pets/reverse" + came},
		{name: "confused, blessed", is: confused, power: item.Blessed, reply: moved, want: "scroll.recall/all-pets/reverse" + came},
		{name: "confused, cursed", is: confused, power: item.Cursed, reply: moved, want: "scroll.recall/hostiles/reverse" + came},
		{name: "confused, with the Amulet", is: item.Conditions{item.Confused, item.HasAmulet}, want: "scroll.disoriented; call"},
		{name: "nobody moves", is: item.Conditions{item.HasAmulet}, want: "scroll.recall/pets; scroll.feeling/lonely; call"},
	})
}
