package lamp_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

var (
	// anyTurns favors the figures around a lamp's warnings and limits.
	anyTurns = rapid.OneOf(rapid.IntRange(0, 200), rapid.SampledFrom([]int{0, 1, 25, 50, 100, 150, 151, 1000, 1001, 1500}))

	anyPower = rapid.SampledFrom([]item.Beatitude{item.Uncursed, item.Cursed, item.Blessed})

	// anyState is a few of the conditions that lamps read.
	anyState = rapid.SliceOfN(rapid.SampledFrom([]item.Condition{
		item.Blind, item.Deaf, item.Underwater, item.Swallowed, item.NoHands, item.NoFreeHand, item.CannotWield,
		item.Hallucinating, item.LightHating, item.Petless,
	}), 0, 2)
)

func anyGame(t *rapid.T) *trial.Game {
	name := rapid.SampledFrom(rules.Names()).Draw(t, "ruleset")
	g := trial.Watch(sceneOf(games[slices.Index(rules.Names(), name)], rng.New(rapid.Uint64().Draw(t, "seed"))))
	g.Hero = item.Hero{Level: rapid.IntRange(1, 30).Draw(t, "level"), Luck: rapid.IntRange(-13, 13).Draw(t, "luck"), Is: anyState.Draw(t, "is")}
	return g
}

func anyLamp(t *rapid.T, r *rules.Ruleset) *lamp.Lamp {
	power := rapid.SampledFrom([]rules.Power{rules.PowerOil, rules.PowerDjinni, rules.PowerBattery}).Draw(t, "power")
	l := lampOf(r.Lamps.Powered(power), anyPower.Draw(t, "beatitude"), anyTurns.Draw(t, "fuel"))
	l.Lit = rapid.Bool().Draw(t, "lit") && (l.Fuel > 0 || power == rules.PowerDjinni)
	l.Unpaid, l.Erosion.Corroded = rapid.Bool().Draw(t, "unpaid"), rapid.IntRange(0, item.MaxErosion).Draw(t, "corroded")
	return l
}

func anyOil(t *rapid.T) *item.Gear {
	oil := item.FreshOil()
	oil.Beatitude, oil.Lit, oil.Fuel = anyPower.Draw(t, "oil"), rapid.Bool().Draw(t, "burning"), rapid.IntRange(1, 400).Draw(t, "left")
	return oil
}

// A life is what befalls one lamp after another, in a game that keeps its map lit by events alone.
type life struct {
	*trial.Game
	lamp   *lamp.Lamp
	radius int
	djinn  int
}

func (l *life) begin(t *rapid.T) {
	l.lamp, l.djinn = anyLamp(t, l.Rules), 0
	l.radius = l.lamp.Radius(l.Rules)
}

func (l *life) reply(e item.Event) {
	switch e := e.(type) {
	case *event.Change, *event.Lose:
		l.radius = l.lamp.Radius(l.Rules)
	case *event.Summon:
		l.djinn++
	case *event.PickPoint:
		e.Point = &item.Point{X: 3}
	}
}

func (l *life) step(t *rapid.T, name string, do action) {
	if l.lamp.Gone {
		l.begin(t)
	}
	before := *l.lamp
	l.Events = nil
	if err := do(l.lamp, l.Scene); err != nil && (!errors.Is(err, item.ErrUnsupported) || *l.lamp != before) {
		t.Fatal(err)
	}
	if err := l.lamp.Validate(l.Rules); err != nil {
		t.Fatal(err)
	}
	after := *l.lamp
	fills := slices.Contains([]string{"Refill", "Charge", "Tend", "TopUp", "Rub", "Polymorphed"}, name)
	switch {
	case l.radius != after.Radius(l.Rules):
		t.Fatalf("the map has a light of radius %d for %+v", l.radius, after)
	case after.Fuel > before.Fuel && !fills:
		t.Fatalf("%s raised the fuel from %d to %d", name, before.Fuel, after.Fuel)
	case after.Kind == lamp.Magic && before.Kind != lamp.Magic, l.djinn > 1:
		t.Fatalf("%s gave %+v a djinni", name, before)
	case after != before && name != "Burn" && len(l.Events) == 0:
		t.Fatalf("%+v became %+v without an event", before, after)
	case l.Sent(ids.Discover) && name != "Rub" && name != "Refill":
		t.Fatalf("%s identified something", name)
	}
}

// Through all that can befall it, a lamp stays possible and the map hears of every change in its
// light. Only filling adds fuel, only rubbing and oil identify anything, and there is one djinni at most.
func TestALampsLife(t *testing.T) {
	causes := rapid.SampledFrom([]item.Cause{item.Smother, item.Engulf, item.EngulfInFire, item.Quiet, item.Splash, item.Dunk})
	varied := map[string]func(*rapid.T) action{
		"Burn":   func(t *rapid.T) action { return burn(anyTurns.Draw(t, "turns")) },
		"Snuff":  func(t *rapid.T) action { return snuff(causes.Draw(t, "cause")) },
		"Charge": func(t *rapid.T) action { return charge(anyPower.Draw(t, "power")) },
		"Refill": func(t *rapid.T) action { return dip((*lamp.Lamp).Refill, anyOil(t)).action },
	}
	rapid.Check(t, func(t *rapid.T) {
		l := &life{Game: anyGame(t)}
		l.begin(t)
		l.Reply = l.reply
		moves := map[string]func(*rapid.T){"Another": l.begin, "Fare": func(t *rapid.T) { l.Hero.Is = anyState.Draw(t, "is") }}
		for name, do := range actions {
			moves[name] = func(t *rapid.T) { l.step(t, name, do) }
		}
		for name, vary := range varied {
			moves[name] = func(t *rapid.T) { l.step(t, name, vary(t)) }
		}
		t.Repeat(moves)
	})
}

func TestALampSurvivesWhateverTheHostDoesToItMeanwhile(t *testing.T) {
	names := rapid.SampledFrom(slices.Sorted(maps.Keys(actions)))
	rapid.Check(t, func(t *rapid.T) {
		l := &life{Game: anyGame(t)}
		l.begin(t)
		l.lamp.Slot = item.Wielded
		at, outer, inner := rapid.IntRange(1, 3).Draw(t, "event"), names.Draw(t, "action"), names.Draw(t, "meddling")
		var innerErr error
		l.Reply = func(e item.Event) {
			if l.reply(e); len(l.Events) == at && !l.lamp.Gone {
				innerErr = actions[inner](l.lamp, l.Scene)
			}
		}
		outerErr := actions[outer](l.lamp, l.Scene)
		for _, err := range []error{outerErr, innerErr, l.lamp.Validate(l.Rules)} {
			if err != nil && !errors.Is(err, item.ErrUnsupported) {
				t.Fatal(err)
			}
		}
		if l.djinn > 1 || l.radius != l.lamp.Radius(l.Rules) {
			t.Fatalf("%d djinn and a light of radius %d from %+v", l.djinn, l.radius, l.lamp)
		}
	})
}
