package lamp_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// parseLights returns a game that has nothing but lights.
func parseLights(lamps string) (*rules.Ruleset, error) {
	return rules.Parse([]byte(`{"base": "none", "lamps": {` + lamps + `}}`))
}

func lightsOf(t *testing.T, lamps string) *rules.Ruleset {
	t.Helper()
	r, err := parseLights(lamps)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func oneLight(fields string) string {
	return `"rows": [{"kind": "torch", "frequency": 1, "power": "oil"` + fields + `}]`
}

const angband = `"warnings": [], "rows": [
	{"kind": "torch", "frequency": 1, "power": "oil", "traits": ["burns-away", "stacks"], "newFuel": {"base": 100}, "capacity": 150,
		"dims": [{"fuel": 10, "radius": 1}, {"fuel": 40, "radius": 2}], "refuelsFrom": ["Torch"]},
	{"kind": "lantern", "power": "oil", "capacity": 300, "refuelsFrom": ["lantern", "torch"]},
	{"kind": "phial", "power": "oil", "traits": ["everlasting"]}]`

func throughGob(t *testing.T, r *rules.Ruleset) (back *rules.Ruleset) {
	t.Helper()
	var file bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&file).Encode(r), gob.NewDecoder(&file).Decode(&back)); err != nil {
		t.Fatal(err)
	}
	return back
}

func TestARowsZeroIsZeroAndWhatItLeavesOutFollowsTheClass(t *testing.T) {
	type facts struct{ fuel, radius, charged, warnings int }
	for fields, want := range map[string]facts{
		``:                         {70, 5, 900, 2},
		`, "radius": 0`:            {70, 0, 900, 2},
		`, "capacity": 0`:          {70, 5, 0, 2},
		`, "warnings": []`:         {70, 5, 900, 0},
		`, "newFuel": {"base": 0}`: {0, 5, 900, 2},
	} {
		parsed := lightsOf(t, `"newFuel": {"base": 70}, `+oneLight(fields))
		for _, r := range []*rules.Ruleset{parsed.Clone(), throughGob(t, parsed), parsed} {
			r.Lamps.Radius, r.Lamps.Capacity, r.Lamps.Warnings = 5, 900, []int{20, 30}
			s, got := sceneOf(r, rng.New(1)), facts{}
			fresh, err := lamp.New(s, torch)
			empty, lit := torches(1, 0, false), torches(1, 60, true)
			err = errors.Join(err, empty.Charge(s, item.Blessed))
			s.Host = item.HostFunc(func(item.Event) { got.warnings++ })
			err = errors.Join(err, lit.Burn(s, item.InPack(), 59))
			if got.fuel, got.radius, got.charged = fresh.Fuel, lit.Radius(r), empty.Fuel; err != nil || got != want {
				t.Errorf("%q gives %+v, want %+v: %v", fields, got, want, err)
			}
		}
	}
}

func TestAFieldThatALightCannotUseIsRefused(t *testing.T) {
	const everlasting = `, "traits": ["everlasting"]`
	for fields, want := range map[string]string{
		`, "radius": -1`:                                                           ".radius: -1",
		`, "dims": [{"fuel": 9, "radius": 3}]`:                                     "dims[0].radius",
		`, "dims": [{"fuel": 0, "radius": 1}]`:                                     "dims[0].fuel",
		`, "dims": [{"fuel": 9}, {"fuel": 5, "radius": 1}]`:                        "dims[1]: it has no effect",
		`, "refuelsFrom": ["torhc"]`:                                               "did you mean",
		`, "traits": ["everlasting", "burns-away"]`:                                "cannot burn away",
		`, "traits": ["burns-away"], "capacity": 50`:                               "capacity: it has no effect",
		`, "traits": ["unfillable"], "refillLimit": 50`:                            "refillLimit: it has no effect",
		`, "capacity": 0, "refuelsFrom": ["torch"]`:                                "refuelsFrom: it has no effect",
		`, "traits": ["burns-away"], "refillLimit": 50`:                            "refillLimit: it has no effect",
		`, "traits": ["burns-away", "stacks"], "newFuel": {"base": 5, "sides": 2}`: "needs a base of its own",
		everlasting + `, "refillLimit": 5`:                                         "refillLimit: it has no effect",
		everlasting + `, "newFuel": {"base": 5}`:                                   "newFuel: it has no effect",
		everlasting + `, "capacity": 0`:                                            "capacity: it has no effect",
		everlasting + `, "warnings": [5]`:                                          "warnings: it has no effect",
		everlasting + `, "dims": [{"fuel": 9, "radius": 1}]`:                       "dims: it has no effect",
		everlasting + `, "refuelsFrom": ["torch"]`:                                 "refuelsFrom: it has no effect",
	} {
		if _, err := parseLights(oneLight(fields)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q", fields, err, want)
		}
	}
}

func TestRemovingALightStopsOthersRefuellingFromIt(t *testing.T) {
	r := lightsOf(t, angband)
	r.Lamps.Find("lantern").Frequency = 1
	if err := r.Remove(item.Lamp.Of(torch)); err != nil {
		t.Fatal(err)
	}
	if err := r.Validate(); err != nil || !slices.Equal(r.Lamps.Find("lantern").RefuelsFrom, []item.Kind{"lantern"}) {
		t.Errorf("%+v, %v", r.Lamps.Rows, err)
	}
}

func TestTheRadiusShrinksAtEachStepHoweverTheTurnsAreSplit(t *testing.T) {
	r := lightsOf(t, angband)
	rapid.Check(t, func(t *rapid.T) {
		s, l := sceneOf(r, rng.New(1)), torches(1, 100, true)
		var told [][3]int
		s.Host = item.HostFunc(func(e item.Event) {
			if e.Note().ID == ids.LampShrinks {
				told = append(told, [3]int{l.Fuel, e.Note().N, l.Radius(r)})
			}
		})
		for !l.Gone {
			burn(rapid.IntRange(1, 120).Draw(t, "turns")).on(t, l, s)
		}
		if want := [][3]int{{40, 2, 2}, {10, 1, 1}}; !slices.Equal(told, want) {
			t.Fatalf("fuel, N and radius are %v, want %v", told, want)
		}
	})
}

func TestAnEverlastingLightNeedsNoFuelAndTakesNone(t *testing.T) {
	r := lightsOf(t, `"oil": {"kind": "oil"}, "emptyNote": "fuel", "beatitudes": {"uncursed": 1}, `+angband)
	g := trial.New(t, r)
	g.Dice = rng.New(1)
	phial, err := lamp.New(g.Scene, "phial")
	if err != nil {
		t.Fatal(err)
	}
	for _, do := range []action{apply.action, burn(100_000), charge(item.Cursed), dip((*lamp.Lamp).Refill, item.FreshOil()).action} {
		do.on(t, &phial, g.Scene)
	}
	g.Expect(t, notice.LampOn, ids.GearUnchargeable, notice.LampUnfillable)
	phial.Known.Details = true
	if line, err := name.Describe(g.Scene, &phial); err != nil || line.Gauge != "" || phial.Radius(r) != 3 || phial.Fuel != 0 {
		t.Errorf("%+v is named %+v: %v", phial, line, err)
	}
}

func TestRefuellingMovesWhatFits(t *testing.T) {
	lantern := func(fuel int, lit bool) lamp.Lamp { return lamp.Lamp{Kind: "lantern", Fuel: fuel, Lit: lit} }
	for name, c := range map[string]struct {
		into, from lamp.Lamp
		outcome    notice.ID
		fuel       int
		left       lamp.Lamp
	}{
		"all of a lit one": {lantern(10, true), lantern(50, true), notice.LampFilled, 60, lantern(0, false)},
		"a part":           {lantern(280, false), lantern(50, true), notice.LampFilled, 300, lantern(30, true)},
		"one of a stack":   {lantern(0, false), *torches(3, 20, true), notice.LampFilled, 20, *torches(2, 100, false)},
		"a whole torch":    {*torches(1, 5, true), *torches(0, 20, false), notice.LampFilled, 25, lamp.Lamp{Kind: torch, State: item.State{Gone: true}}},
		"when full":        {lantern(300, false), lantern(50, false), notice.LampFull, 300, lantern(50, false)},
		"from nothing":     {lantern(10, false), lantern(0, false), notice.LampEmpty, 10, lantern(0, false)},
		"the wrong kind":   {*torches(1, 5, false), lantern(50, false), notice.LampUnfillable, 5, lantern(50, false)},
	} {
		g := trial.New(t, lightsOf(t, angband))
		result, err := c.into.Refill(g.Scene, &c.from)
		if err != nil || result.Outcome != c.outcome || !result.Time || c.into.Fuel != c.fuel || c.from != c.left {
			t.Errorf("%s: %s leaves %+v and %+v: %v", name, result.Outcome, c.into, c.from, err)
		}
	}
}

func TestAStackRefuelsItselfWithASpare(t *testing.T) {
	g, stack := trial.New(t, lightsOf(t, angband)), torches(2, 30, true)
	if _, err := stack.Refill(g.Scene, stack); err != nil || *stack != *torches(1, 130, true) {
		t.Errorf("%+v, %v", stack, err)
	}
	g = trial.New(t, g.Rules)
	_, err := stack.Refill(g.Scene, stack)
	g.ExpectError(t, err, item.ErrInvalid, "cannot refuel itself")
}

func TestKnowledgeThatTellsNothingSplitsNoStack(t *testing.T) {
	g := trial.New(t, lightsOf(t, `"beatitudes": {"uncursed": 1}, `+angband))
	g.Hero.Is.Add(item.Blind)
	found, known := torches(1, 100, false), torches(1, 100, false)
	known.Known = item.Knowledge{Look: true, Beatitude: true, Details: true, Proof: true}
	if joined, err := found.Join(g.Scene, known); err != nil || !joined || found.Known != known.Known {
		t.Errorf("%+v, %v", found, err)
	}
}

func TestTheDefaultRulesSupportEveryMethod(t *testing.T) {
	trial.SupportsEveryMethod(t, func() item.Item { return &lamp.Lamp{Kind: lamp.Oil, Fuel: 200} },
		item.InPack(), 1, item.Blessed, item.Smother, item.Point{}, item.FreshOil(), &lamp.Lamp{Kind: lamp.Oil})
}
