package trial

import (
	"math/big"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/rng/rngtest"
)

// Chances returns the exact odds of what a rule yields to a hero with a fresh memory.
func Chances[T comparable](t *testing.T, s *item.Scene, rule func() T) odds.Distribution[T] {
	t.Helper()
	memory := s.Memory
	d, err := odds.Of(t.Context(), 1_000_000, func(dice rng.Source) T {
		s.Dice, s.Memory = dice, memory.Clone()
		return rule()
	})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// WantChance fails unless the odds are exact, and give an outcome k chances in n.
func WantChance[T comparable](t *testing.T, d odds.Distribution[T], outcome T, k, n int64) {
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

// Script makes the scene's dice show these faces, and no more.
func Script(t *testing.T, s *item.Scene, faces ...int) {
	t.Helper()
	dice := rngtest.Script(faces...)
	s.Dice = dice
	t.Cleanup(func() {
		if dice.Err() != nil || dice.Left() > 0 {
			t.Errorf("of the dice %v, %d are left: %v", faces, dice.Left(), dice.Err())
		}
	})
}
