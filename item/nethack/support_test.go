package nethack_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/spellbook"
)

// must is for calls that the test gives no reason to fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sceneOf(r *rules.Ruleset, role item.Role) *item.Scene {
	s := item.NewScene(rng.New(1))
	s.Rules, s.Hero.Role = r, role
	return s
}

// chances returns the exact odds of what a rule yields to a hero with a fresh memory.
func chances[T comparable](t *testing.T, s *item.Scene, rule func() T) odds.Distribution[T] {
	t.Helper()
	memory := s.Memory
	return must(odds.Of(t.Context(), 1_000_000, func(dice rng.Source) T {
		s.Dice, s.Memory = dice, memory.Clone()
		return rule()
	}))
}

func wantChance[T comparable](t *testing.T, d odds.Distribution[T], outcome T, k, n int64) {
	t.Helper()
	got := new(big.Rat)
	for value, chance := range d.All() {
		if value == outcome {
			got = chance
		}
	}
	if want := big.NewRat(k, n); !d.Exact() || got.Cmp(want) != 0 {
		t.Errorf("%v has the chance %v, want exactly %v", outcome, d.ChanceOf(outcome), want)
	}
}

// script makes the scene's dice show these faces, and no more.
func script(t *testing.T, s *item.Scene, faces ...int) {
	t.Helper()
	dice := rngtest.Script(faces...)
	s.Dice = dice
	t.Cleanup(func() {
		if dice.Err() != nil || dice.Left() > 0 {
			t.Errorf("of the dice %v, %d are left: %v", faces, dice.Left(), dice.Err())
		}
	})
}

// plain gives new lamps and markers one figure and novels one title, which spares the odds some paths.
func plain(r *rules.Ruleset) *rules.Ruleset {
	r.Lamps.NewFuel.Sides, r.Writing.NewCharges.Sides, r.Books.Novels = 1, 1, nil
	return r
}

func wantError(t *testing.T, err, cause error, text string) {
	t.Helper()
	if !errors.Is(err, cause) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %v with %s", err, cause, text)
	}
}

func failure[T any](_ T, err error) error { return err }

func check(tb rapid.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func bookOf(kind item.Kind, beatitude item.Beatitude) *spellbook.Book {
	return &spellbook.Book{Kind: kind, State: item.State{Beatitude: beatitude}}
}
