package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestStacksThatReadTheSameMerge(t *testing.T) {
	plain := scroll.Scroll{Kind: scroll.Light, State: item.State{Slot: item.Quiver}}
	studied := scroll.Scroll{Kind: scroll.Light, State: item.State{
		Name: "torch", Slot: item.Alternate, Known: item.Knowledge{Details: true, Proof: true}, Erosion: item.Erosion{Proof: true},
	}}
	if !joins(t, &plain, &studied) || plain.State != (item.State{Count: 2, Name: "torch", Slot: item.Alternate}) {
		t.Errorf("merged into %+v", plain)
	}
	if joins(t, &plain, &scroll.Scroll{Kind: scroll.Light, State: item.State{Name: "candle"}}) {
		t.Error("two names merge")
	}
}

func TestTheHeroDecidesWhetherAKnownBeatitudeKeepsStacksApart(t *testing.T) {
	unblessed := rules.NetHack367()
	unblessed.Scrolls.Beatitudes = rules.Beatitudes{Uncursed: 1}
	for name, c := range map[string]struct {
		rules *rules.Ruleset
		role  item.Role
		is    item.Condition
		want  bool
	}{
		"5.0.0":         {rules.NetHack500(), item.Valkyrie, "", true},
		"blind":         {rules.NetHack500(), item.Valkyrie, item.Blind, false},
		"hallucinating": {rules.NetHack500(), item.Valkyrie, item.Hallucinating, false},
		"blind priest":  {rules.NetHack500(), item.Priest, item.Blind, true},
		"3.6.7":         {rules.NetHack367(), item.Valkyrie, "", false},
		"no beatitudes": {unblessed, item.Valkyrie, item.Blind, true},
		"3.4.3 priest":  {rules.NetHack343(), item.Priest, "", true},
	} {
		g := trial.New(t, c.rules)
		g.Hero.Role, g.Hero.Is = c.role, item.Conditions{c.is}
		held, found := scroll.Scroll{Kind: scroll.Light}, scroll.Scroll{Kind: scroll.Light}
		found.Known.Beatitude = true
		if joined, err := held.Join(g.Scene, &found); err != nil || joined != c.want || held.Known.Beatitude != c.want || found.Gone != c.want {
			t.Errorf("%s: %t, %+v, %v", name, joined, held, err)
		}
	}
}

func TestUnpaidStacksJoinOnlyAtOnePrice(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	cheap := scroll.Scroll{Kind: scroll.Light, State: item.State{Unpaid: true}}
	dear := scroll.Scroll{Kind: scroll.Light, State: item.State{Unpaid: true, MarkedUp: true}}
	for _, want := range []bool{false, true} {
		if joined, err := cheap.Join(g.Scene, &dear); err != nil || joined != want {
			t.Errorf("identified: %t; joined: %t, %v", want, joined, err)
		}
		g.Memory.Discover(cheap.Type())
	}
}
