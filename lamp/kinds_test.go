package lamp_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
)

const torch item.Kind = "torch"

func withTorches(t *testing.T) *rules.Ruleset {
	t.Helper()
	r := rules.NetHack500()
	r.Lamps.Rows = append(r.Lamps.Rows, rules.LampRow{
		Row:   rules.Row{Kind: torch, Frequency: 10, Traits: rules.Traits{rules.BurnsAway, rules.Stacks}},
		Power: rules.PowerOil, NewFuel: rules.Span{Base: 100}, Radius: 1, Warnings: []int{10, 40},
	})
	if err := r.Validate(); err != nil {
		t.Fatal(err)
	}
	return r
}

func torches(n, fuel int, lit bool) *lamp.Lamp {
	return &lamp.Lamp{Kind: torch, Fuel: fuel, Lit: lit, State: item.State{Count: n}}
}

func TestAStackOfTorchesBurnsAwayOneAtATime(t *testing.T) {
	g := trial.New(t, withTorches(t), 1)
	stack, err := lamp.New(g.Scene, torch)
	stack.Count = 2
	for left := 1; left >= 0 && err == nil; left-- {
		_, err = stack.Apply(g.Scene)
		if stack.Fuel != 100 || stack.Radius(g.Rules) != 1 {
			t.Fatalf("a new torch is %+v", stack)
		}
		if err = errors.Join(err, stack.Burn(g.Scene, item.InPack(), 150)); stack.Quantity() != left || stack.Lit {
			t.Fatalf("want %d unlit, have %+v", left, stack)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	life := []notice.ID{notice.LampOn, ids.LampGutters, ids.LampDying, ids.LampBurntOut}
	g.Expect(t, slices.Concat(life, life)...)
}

func TestATorchTakesNoOilAndNoCharge(t *testing.T) {
	g, stub, oil := trial.New(t, withTorches(t)), torches(1, 5, false), item.FreshOil()
	_, err := stub.Refill(g.Scene, oil)
	if err := errors.Join(err, stub.Charge(g.Scene, item.Blessed)); err != nil || stub.Fuel != 5 || oil.Gone {
		t.Errorf("%+v, %v", stub, err)
	}
	g.Expect(t, notice.LampUnfillable, ids.GearUnchargeable)
}

func TestTorchesJoinUnlessBothAreInUse(t *testing.T) {
	g := trial.New(t, withTorches(t))
	for name, c := range map[string]struct{ into, from, want *lamp.Lamp }{
		"new ones":        {torches(1, 100, false), torches(2, 100, false), torches(3, 100, false)},
		"a lit one added": {torches(2, 100, false), torches(1, 30, true), torches(3, 30, true)},
		"to a used one":   {torches(1, 30, false), torches(1, 100, false), torches(2, 30, false)},
		"two used ones":   {torches(1, 30, false), torches(1, 100, true), torches(1, 30, false)},
		"oil lamps":       {&lamp.Lamp{Kind: lamp.Oil, Fuel: 1000}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 1000}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 1000}},
	} {
		joined, err := c.into.Join(g.Scene, c.from)
		if err != nil || *c.into != *c.want || joined != (c.want.Count > 1) || c.from.Gone != joined {
			t.Errorf("%s: %t, %+v, %v", name, joined, c.into, err)
		}
	}
}

func TestAStackNeitherJoinsItselfNorSplitsOffNothing(t *testing.T) {
	g, stack := trial.New(t, withTorches(t)), torches(2, 100, false)
	if joined, err := stack.Join(g.Scene, stack); joined || err != nil || *stack != *torches(2, 100, false) {
		t.Errorf("%t, %+v, %v", joined, stack, err)
	}
	_, err := stack.Split(g.Scene, 0)
	g.ExpectError(t, err, item.ErrInvalid, "splitting 0")
}

func TestArtifactTorchesStayApart(t *testing.T) {
	g, one, other := trial.New(t, withTorches(t)), torches(1, 100, false), torches(1, 100, false)
	one.Artifact, other.Artifact = true, true
	if joined, err := one.Join(g.Scene, other); joined || err != nil || other.Gone {
		t.Errorf("joined: %t, with the error %v", joined, err)
	}
}

func TestSplittingLeavesTheTorchInUseBehind(t *testing.T) {
	g, stack := trial.New(t, withTorches(t)), torches(3, 30, true)
	if part, err := stack.Split(g.Scene, 2); err != nil || part != *torches(2, 100, false) || *stack != *torches(1, 30, true) {
		t.Errorf("%+v and %+v, %v", stack, part, err)
	}
	_, err := stack.Split(g.Scene, 1)
	g.ExpectError(t, err, item.ErrInvalid, "splitting 1 off a stack of 1")
}

func TestAKindHasItsOwnCapacityAndRefillLimit(t *testing.T) {
	r := rules.NetHack500()
	row := r.Lamps.Find(lamp.Oil)
	row.Capacity, row.RefillLimit = 300, 100
	for fuel, want := range map[int]int{100: 300, 101: 101} {
		l := lamp.Lamp{Kind: lamp.Oil, Fuel: fuel}
		if _, err := l.Refill(trial.New(t, r).Scene, item.FreshOil()); err != nil || l.Fuel != want {
			t.Errorf("%d becomes %d, want %d: %v", fuel, l.Fuel, want, err)
		}
	}
}

func TestChargingOverfillsALitLampOnlyAsInNetHack(t *testing.T) {
	blank := rules.Blank()
	blank.Lamps.Rows = rules.NetHack500().Lamps.Rows
	for r, want := range map[*rules.Ruleset]map[item.Beatitude]int{
		blank:              {item.Blessed: 1500, item.Uncursed: 1150, item.Cursed: 0},
		rules.NetHack500(): {item.Blessed: 1750, item.Uncursed: 1150, item.Cursed: 250},
	} {
		for power, fuel := range want {
			l := lamp.Lamp{Kind: lamp.Oil, Fuel: 400, Lit: true}
			if err := l.Charge(trial.New(t, r).Scene, power); err != nil || l.Fuel != fuel {
				t.Errorf("%s: a charge that is %s leaves %d turns, want %d: %v", r.Name, power, l.Fuel, fuel, err)
			}
		}
	}
}

func TestASmallCapacityTakesNoFuelAway(t *testing.T) {
	r := rules.NetHack500()
	r.Lamps.Capacity = 500
	g, l, oil := trial.New(t, r), lamp.Lamp{Kind: lamp.Oil, Fuel: 900}, item.FreshOil()
	result, err := l.Refill(g.Scene, oil)
	err = errors.Join(err, l.Charge(g.Scene, item.Uncursed), l.Charge(g.Scene, item.Blessed))
	if err != nil || l.Fuel != 900 || result.Outcome != notice.LampFull || oil.Gone {
		t.Errorf("%s leaves %d turns: %v", result.Outcome, l.Fuel, err)
	}
}
