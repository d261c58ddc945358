package sample_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func TestMadeUpEffectsAreValidAndHaveEveryFamilyAndStrike(t *testing.T) {
	trial.Slow(t)
	var seen rules.Set[string]
	var note func(rules.Spell)
	note = func(s rules.Spell) {
		seen.Add(string(s.Family), string(s.Strike), string(s.To))
		for _, inner := range slices.Concat(s.OneOf, s.Then) {
			note(inner)
		}
	}
	dice := rng.New(1)
	for range 2000 {
		r := sample.Own(dice)
		if err := r.Validate(); err != nil {
			t.Fatal(err)
		}
		for _, row := range r.Books.Rows {
			note(row.Spell)
		}
	}
	constants := trial.Constants(t, "../../../item/rules")
	for _, sort := range []string{"Family", "Strike", "Landing"} {
		for _, word := range trial.Values[string](constants[sort]) {
			if !seen.Has(word) {
				t.Errorf("no effect has the %s %q", sort, word)
			}
		}
	}
}
