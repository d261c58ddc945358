package quirk_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/quirk"
	"pgregory.net/rapid"
)

func TestASetHasWhatWasAddedAndNotRemoved(t *testing.T) {
	some := rapid.SliceOf(rapid.SampledFrom(quirk.All()))
	rapid.Check(t, func(t *rapid.T) {
		added, removed := some.Draw(t, "added"), some.Draw(t, "removed")
		var set quirk.Set
		set.Add(added...)
		set.Remove(removed...)
		for _, q := range quirk.All() {
			if want := slices.Contains(added, q) && !slices.Contains(removed, q); set.Has(q) != want {
				t.Fatalf("Has(%s) is %v", q, !want)
			}
		}
	})
}
