package lamp_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
)

// games are the built-in rulesets, which no test changes.
var games = trial.Rulesets()

func lampOf(kind item.Kind, beatitude item.Beatitude, fuel int) *lamp.Lamp {
	return &lamp.Lamp{Kind: kind, Fuel: fuel, State: item.State{Beatitude: beatitude}}
}

func potionOf(kind item.Kind) *item.Gear { return &item.Gear{Class: item.Potion, Kind: kind} }

type (
	// An action is anything that can be done with a lamp, and a move one that has a result.
	action func(*lamp.Lamp, *item.Scene) error
	move   func(*lamp.Lamp, *item.Scene) (item.Result, error)
)

func (m move) action(l *lamp.Lamp, s *item.Scene) error {
	_, err := m(l, s)
	return err
}

// outcome makes a move that has no reason to fail.
func (m move) outcome(tb rapid.TB, l *lamp.Lamp, s *item.Scene) notice.ID {
	tb.Helper()
	result, err := m(l, s)
	if err != nil {
		tb.Fatal(err)
	}
	return result.Outcome
}

func (a action) on(tb rapid.TB, l *lamp.Lamp, s *item.Scene) {
	tb.Helper()
	if err := a(l, s); err != nil {
		tb.Fatal(err)
	}
}

var apply, rub move = (*lamp.Lamp).Apply, (*lamp.Lamp).Rub

// dip returns the move of dipping a lamp into a copy of a potion.
func dip(method func(*lamp.Lamp, *item.Scene, item.Item) (item.Result, error), potion *item.Gear) move {
	return func(l *lamp.Lamp, s *item.Scene) (item.Result, error) {
		another := *potion
		return method(l, s, &another)
	}
}

func burn(turns int) action {
	return func(l *lamp.Lamp, s *item.Scene) error { return l.Burn(s, item.InPack(), turns) }
}

func snuff(cause item.Cause) action {
	return func(l *lamp.Lamp, s *item.Scene) error { return l.Snuff(s, item.InPack(), cause) }
}

func charge(power item.Beatitude) action {
	return func(l *lamp.Lamp, s *item.Scene) error { return l.Charge(s, power) }
}

var actions = map[string]action{
	"Apply":        apply.action,
	"Rub":          rub.action,
	"Tip":          move((*lamp.Lamp).Tip).action,
	"Hellfire":     move(hellfire).action,
	"TopUp":        move(topUp).action,
	"Refill":       dip((*lamp.Lamp).Refill, item.FreshOil()).action,
	"Upgrade":      dip(upgrade, potionOf(item.PotionOfGainLevel)).action,
	"DipInAmnesia": dip(dipInAmnesia, potionOf(item.PotionOfAmnesia)).action,
	"Soak":         soak,
	"Polymorphed":  (*lamp.Lamp).Polymorphed,
	"Burn":         burn(60),
	"Snuff":        snuff(item.Dunk),
	"Charge":       charge(item.Uncursed),
	"Ignite":       func(l *lamp.Lamp, s *item.Scene) error { return l.Ignite(s, item.InPack()) },
	"Tend":         func(l *lamp.Lamp, s *item.Scene) error { return nethack.Tend(s, l, item.InPack()) },
}

// A refusal is an error with its cause and a word that it must have.
type refusal struct {
	cause error
	word  string
}

// expect checks that the action is refused without a trace. The empty script fails any roll.
func (want refusal) expect(t *testing.T, r *rules.Ruleset, l *lamp.Lamp, do action) {
	t.Helper()
	g, was := trial.New(t, r), fmt.Sprintf("%+v", l)
	err := do(l, g.Scene)
	if now := fmt.Sprintf("%+v", l); now != was || len(g.Events)+len(g.Memory.Discoveries) > 0 {
		t.Errorf("%s became %s, with the events %v", was, now, g.IDs())
	}
	if !errors.Is(err, want.cause) || !strings.Contains(err.Error(), want.word) {
		t.Errorf("error is %v, want %+v", err, want)
	}
}

func TestEveryActionRefusesAnImpossibleLamp(t *testing.T) {
	for want, l := range map[refusal]*lamp.Lamp{
		{item.ErrInvalid, "nil item"}:        nil,
		{item.ErrUnknownKind, "torch"}:       {Kind: "torch"},
		{item.ErrGone, "oil lamp"}:           {Kind: lamp.Oil, State: item.State{Gone: true}},
		{item.ErrInvalid, "fuel -1"}:         {Kind: lamp.Oil, Fuel: -1},
		{item.ErrInvalid, "fuel 2147483647"}: {Kind: lamp.Oil, Fuel: math.MaxInt32},
		{item.ErrInvalid, "lit with fuel 0"}: {Kind: lamp.Lantern, Lit: true},
		{item.ErrInvalid, "count 3"}:         {Kind: lamp.Magic, State: item.State{Count: 3}},
	} {
		for name, do := range actions {
			t.Run(name+"/"+want.word, func(t *testing.T) { want.expect(t, games[0], l, do) })
		}
	}
}

func create(kind item.Kind) action {
	return func(_ *lamp.Lamp, s *item.Scene) error {
		_, err := lamp.New(s, kind)
		return err
	}
}

func createRandom(_ *lamp.Lamp, s *item.Scene) error {
	_, err := lamp.Random(s)
	return err
}

func TestEveryActionNeedsASceneWithDice(t *testing.T) {
	all := map[string]action{"New": create(lamp.Oil), "Random": createRandom}
	maps.Copy(all, actions)
	for name, do := range all {
		t.Run(name, func(t *testing.T) {
			l := lampOf(lamp.Oil, item.Uncursed, 100)
			refusal{item.ErrInvalid, "nil scene"}.expect(t, games[0], l, func(l *lamp.Lamp, _ *item.Scene) error { return do(l, nil) })
			refusal{item.ErrInvalid, "nil dice"}.expect(t, games[0], l, func(l *lamp.Lamp, s *item.Scene) error {
				s.Dice = nil
				return do(l, s)
			})
		})
	}
}

func TestAMechanicThatTheGameLacksIsUnsupported(t *testing.T) {
	r, lit := rules.NetHack343(), &lamp.Lamp{Kind: lamp.Oil, Fuel: 100, Lit: true, State: item.State{Slot: item.Wielded}}
	for name, word := range map[string]string{
		"Tip": "tipping", "Upgrade": "alchemy", "DipInAmnesia": "alchemy", "Soak": "alchemy", "Tend": "maids", "Hellfire": "spirits", "TopUp": "spirits",
	} {
		refusal{item.ErrUnsupported, word}.expect(t, r, lit, actions[name])
	}
	r.Lamps.Rows = nil
	refusal{item.ErrUnsupported, "random lamps"}.expect(t, r, nil, createRandom)
}

func TestAnImpossibleArgumentIsNamed(t *testing.T) {
	drunk, negative := item.FreshOil(), item.FreshOil()
	drunk.Gone, negative.Fuel = true, -400
	for want, do := range map[refusal]action{
		{item.ErrInvalid, "-1 turns"}:                burn(-1),
		{item.ErrInvalid, "wind"}:                    snuff("wind"),
		{item.ErrInvalid, "holy"}:                    charge("holy"),
		{item.ErrUnknownKind, "torch"}:               create("torch"),
		{item.ErrGone, "oil"}:                        dip((*lamp.Lamp).Refill, drunk).action,
		{item.ErrInvalid, "fuel -400"}:               dip((*lamp.Lamp).Refill, negative).action,
		{item.ErrInvalid, "no potion of oil"}:        dip((*lamp.Lamp).Refill, potionOf("booze")).action,
		{item.ErrInvalid, "no potion of gain level"}: dip(upgrade, item.FreshOil()).action,
		{item.ErrInvalid, "no potion of amnesia"}:    dip(dipInAmnesia, item.FreshOil()).action,
		{item.ErrInvalid, "nil item"}:                move(func(l *lamp.Lamp, s *item.Scene) (item.Result, error) { return l.Refill(s, nil) }).action,
	} {
		want.expect(t, rules.SlashEM(), &lamp.Lamp{Kind: lamp.Oil, Fuel: 100, Lit: true}, do)
	}
}

func TestALampLights37SquaresExceptByFIQHacksBeatitudes(t *testing.T) {
	for _, r := range games {
		for beatitude, want := range map[item.Beatitude]int{item.Cursed: 21, item.Uncursed: 37, item.Blessed: 69} {
			if r.Name != "fiqhack" {
				want = 37
			}
			l := lampOf(lamp.Oil, beatitude, 1)
			dark := slices.Collect(l.Squares(r, item.Point{}))
			l.Lit = true
			if lit := slices.Collect(l.Squares(r, item.Point{X: 40, Y: 10})); len(lit) != want || len(dark) > 0 {
				t.Errorf("%s: a %s lamp lights %d squares, want %d, and %d when it is out", r.Name, beatitude, len(lit), want, len(dark))
			}
		}
	}
}

func upgrade(l *lamp.Lamp, s *item.Scene, potion item.Item) (item.Result, error) {
	return nethack.Upgrade(s, l, potion)
}

func dipInAmnesia(l *lamp.Lamp, s *item.Scene, potion item.Item) (item.Result, error) {
	return nethack.DipInAmnesia(s, l, potion)
}

func soak(l *lamp.Lamp, s *item.Scene) error {
	return nethack.Soak(s, l)
}

func hellfire(l *lamp.Lamp, s *item.Scene) (item.Result, error) {
	return nethack.Hellfire(s, l)
}

func topUp(l *lamp.Lamp, s *item.Scene) (item.Result, error) {
	return nethack.TopUp(s, l)
}
