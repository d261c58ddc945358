package scroll_test

import (
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestAntimagic(t *testing.T) {
	energy := func(have int) func(*trial.Game, *scroll.Scroll) {
		return func(g *trial.Game, _ *scroll.Scroll) { g.Hero.Energy, g.Hero.MaxEnergy = have, 500 }
	}
	play(t, rules.DNetHack(), "antimagic", []tale{
		{name: "uncursed", want: "scroll.null-magic Status=null-magic Turns=400; call"},
		{name: "confused", is: confused, power: item.Blessed, want: "scroll.null-magic/ends Status=null-magic; call"},
		{name: "cursed", power: item.Cursed, setup: energy(450), want: "scroll.energy/drained Energy=50 Max=500; call"},
		{name: "cursed, to nothing", power: item.Cursed, setup: energy(30), want: "scroll.energy/drained Max=500; call"},
		{name: "both", is: confused, power: item.Cursed, setup: energy(100), want: "scroll.energy Energy=500 Max=500; call"},
		{name: "both, past the maximum", is: confused, power: item.Cursed, setup: energy(101), want: "scroll.energy Energy=504 Max=504; call"},
	})
}

func TestResistance(t *testing.T) {
	level10 := func(g *trial.Game, _ *scroll.Scroll) { g.Hero.Level = 10 }
	northwest := []int{0, 0, 2, 0, 0, 2, 0, 0, 2, 0, 0, 2}
	onHero := func(damage int) (want string) {
		for _, element := range []string{"fire", "cold", "shock", "acid"} {
			want += fmt.Sprintf("scroll.blast Damage=%d Type=%s; ", damage, element)
		}
		return want + "call"
	}
	walled := trial.On(func(e *event.Fits) { e.OK = false })
	play(t, rules.DNetHack(), "resistance", []tale{
		{name: "cursed", power: item.Cursed, want: "scroll.resist Status=resistant Turns=5; call"},
		{name: "uncursed", want: "scroll.resist Status=resistant Turns=250; call"},
		{name: "blessed", power: item.Blessed, want: "scroll.resist Status=resistant Turns=5000; call"},
		{
			name: "confused", is: confused, setup: level10, draws: []int{0, 2, 0, 2, 1, 9, 1, 1, 4, 1, 0, 1},
			want: "scroll.blast@-1,1 Damage=7 Type=fire; scroll.blast@1,0 Damage=13 Type=cold; " +
				"scroll.blast Damage=9 Type=shock; scroll.blast@0,-1 Damage=7 Type=acid; call",
		},
		{name: "level 1 counts as 3", is: item.Conditions{item.Confused, item.Swallowed}, draws: northwest, want: onHero(3)},
		{name: "confused, blessed", is: confused, power: item.Blessed, setup: level10, reply: walled, draws: northwest, want: onHero(2)},
		{name: "confused, cursed", is: confused, power: item.Cursed, setup: level10, reply: walled, draws: northwest, want: onHero(14)},
	})
}
