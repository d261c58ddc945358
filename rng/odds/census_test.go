package odds_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
)

func TestOutcomesAscendHoweverTheyAreMet(t *testing.T) {
	type hit struct {
		killed bool
		damage int
	}
	want := []any{
		nil, [2]int{1, 9}, [2]int{2, 0}, false, true, -0.5, 0.25, -3, 2, 10,
		hit{false, 8}, hit{true, 1}, hit{true, 2}, "lamp", "scroll", uint(1), uint(20),
	}
	rapid.Check(t, func(t *rapid.T) {
		met := rapid.Permutation(want).Draw(t, "met")
		var got []any
		for outcome := range walk(t, len(met), func(dice rng.Source) any { return met[dice.IntN(len(met))] }).All() {
			got = append(got, outcome)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestPointersStayInTheOrderMet(t *testing.T) {
	rows := []int{0, 1, 2}
	var got []int
	for row := range walk(t, 3, func(dice rng.Source) *int { return &rows[rng.Pick(dice, []int{2, 1, 3})] }).All() {
		got = append(got, *row)
	}
	if !slices.Equal(got, []int{2, 0, 1}) {
		t.Errorf("got %v, want the likeliest first", got)
	}
}
