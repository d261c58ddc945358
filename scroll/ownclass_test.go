package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// withRod returns a scene whose hero carries an empty rod, which is of a charged class of the game's own.
func withRod(r *rules.Ruleset) (*item.Scene, *item.Gear) {
	s, rod := item.NewScene(rng.New(1)), &item.Gear{Class: "rod", Kind: "sparks"}
	r.Classes = []rules.ClassRow{{
		Class: rod.Class, Use: rules.Charged, Looks: []rules.Look{"oak"},
		Rows: []rules.GearRow{{Row: rules.Row{Kind: rod.Kind}, Charges: "3"}},
	}}
	s.Rules, s.Pack = r, func(dst []item.Item) []item.Item { return append(dst, rod) }
	return s, rod
}

func TestAnyChargedClassIsRechargedAsAWandIs(t *testing.T) {
	s, rod := withRod(rules.NetHack500())
	if _, err := (&scroll.Scroll{Kind: scroll.Charging}).Read(s); err != nil || rod.Charges == 0 || rod.Recharged != 1 {
		t.Errorf("the rod is %v: %v", rod, err)
	}
}

func TestAmnesiaCanTakeAKindOfTheGamesOwn(t *testing.T) {
	s, rod := withRod(rules.NetHack343())
	s.Memory.Discover(rod.Type())
	for range 300 {
		for _, row := range s.Rules.Scrolls.Rows { // it takes a share of what is known
			s.Memory.Discover(item.Scroll.Of(row.Kind))
		}
		if _, err := (&scroll.Scroll{Kind: scroll.Amnesia}).Read(s); err != nil {
			t.Fatal(err)
		}
	}
	if s.Identified(rod.Type()) {
		t.Error("the rod was never forgotten")
	}
}
