package scroll_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestFixedIdentifyRollsNothing(t *testing.T) {
	for power, want := range map[item.Beatitude]int{item.Cursed: 1, item.Uncursed: 4, item.Blessed: 7} {
		g := trial.New(t, rules.XNetHack())
		for range 9 {
			g.Carried = append(g.Carried, &item.Gear{Class: item.Gem})
		}
		read(t, g, &scroll.Scroll{Kind: scroll.Identify, State: item.State{Beatitude: power}})
		left := slices.DeleteFunc(g.Carried, func(it item.Item) bool { return it.Common().Known.Beatitude })
		if asked := trial.Only[*event.PickItems](t, g).Max; asked != want || len(left) != 9-want {
			t.Errorf("a %s scroll asks for %d and leaves %d of 9 unknown, want %d identified", power, asked, len(left), want)
		}
	}
}

func TestConfusedFixedIdentifyOnlyEnlightens(t *testing.T) {
	play(t, rules.XNetHack(), scroll.Identify, []tale{{name: "confused", is: confused, want: "scroll.enlighten What=attributes"}})
}

func TestFixedIdentifyAnnouncesItselfToAnEmptyPack(t *testing.T) {
	g, stack := trial.New(t, rules.XNetHack()), &scroll.Scroll{Kind: scroll.Identify}
	g.Memory.Discover(stack.Type())
	read(t, g, stack)
	g.Expect(t, notice.Literate, notice.ScrollRead, ids.Exercise, ids.ScrollAnnounce, ids.ScrollAllKnownEmpty)
}

func TestAnItemThatGoesMeanwhileIsNotIdentified(t *testing.T) {
	g, second := trial.New(t, rules.XNetHack()), &item.Gear{Class: item.Gem}
	g.Carried = []item.Item{&item.Gear{Class: item.Gem}, second}
	g.Reply = trial.On(func(e *event.Change) { second.Gone = second.Gone || e.ID == ids.GearIdentified })
	read(t, g, &scroll.Scroll{Kind: scroll.Identify})
	if second.Known != (item.Knowledge{}) {
		t.Errorf("the hero knows %+v of it", second.Known)
	}
}
