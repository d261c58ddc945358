package lamp_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng/rngtest"
)

// story returns the logged events with their numbers, and whether each was noticed.
func story(g *trial.Game) (lines []string) {
	for _, e := range g.Events {
		n := e.Note()
		lines = append(lines, fmt.Sprint(n.ID, " ", n.N, " ", !n.Unnoticed))
	}
	return lines
}

var anySite = rapid.SampledFrom([]item.Site{
	item.InPack(), item.OnFloor(item.Point{X: 2}, true), item.OnFloor(item.Point{X: 2}, false),
	item.HeldBy(&item.Monster{Is: item.Conditions{item.Seen, item.Humanoid}}), item.HeldBy(&item.Monster{}),
})

func TestBurningForAPlusBTurnsEqualsBurningForAThenB(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		start, site := *anyLamp(t, g.Rules), anySite.Draw(t, "site")
		start.Lit = start.Fuel > 0
		a, b := anyTurns.Draw(t, "a"), anyTurns.Draw(t, "b")
		after := func(stretches ...int) string {
			l := start
			g.Events = nil
			for _, turns := range stretches {
				if err := l.Burn(g.Scene, site, turns); err != nil {
					t.Fatal(err)
				}
			}
			return fmt.Sprintf("%+v %q", l, story(g))
		}
		whole := after(a + b)
		for _, parts := range []string{after(a, b), after(slices.Repeat([]int{1}, a+b)...)} {
			if parts != whole {
				t.Fatalf("in parts: %s\nat once: %s", parts, whole)
			}
		}
	})
}

func TestATurnTakesOneFuelFromALitLampThatIsNotMagic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, turns, dice := anyGame(t), anyTurns.Draw(t, "turns"), rngtest.Record(nil)
		l := anyLamp(t, g.Rules)
		want := *l
		if l.Lit && l.Kind != lamp.Magic {
			want.Fuel, want.Lit = max(l.Fuel-turns, 0), l.Fuel > turns
		}
		g.Dice = dice
		if burn(turns).on(t, l, g.Scene); *l != want || len(dice.Rolls) > 0 {
			t.Fatalf("%+v after the rolls %v, want %+v", l, dice.Rolls, want)
		}
	})
}

func TestALampWarnsFourTimesHoweverLongTheWait(t *testing.T) {
	g, l := trial.New(t, rules.NetHack500()), lamp.Lamp{Kind: lamp.Oil, Fuel: 1 << 29, Lit: true}
	burn(math.MaxInt).on(t, &l, g.Scene)
	g.Expect(t, notice.LampFlickers, notice.LampFlickers, ids.LampGutters, ids.LampDying, ids.LampBurntOut)
}

func TestALampThatIsPutOutAtAWarningKeepsTheRest(t *testing.T) {
	g, l := trial.New(t, rules.NetHack500()), lamp.Lamp{Kind: lamp.Oil, Fuel: 200, Lit: true}
	g.Reply = func(e item.Event) {
		if e.Note().ID == ids.LampGutters {
			apply.outcome(t, &l, g.Scene)
		}
	}
	if burn(1000).on(t, &l, g.Scene); l.Lit || l.Fuel != 50 {
		t.Errorf("%+v, want it out with 50 turns left", l)
	}
}
