package quirk_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item/rules"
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

// NetHack 3.4.3 rounds a price after each factor. A game can keep the rest of it and drop that.
func Example() {
	r := rules.NetHack343()
	fmt.Println(r.Quirks.Has(quirk.StepwisePrices))
	r.Quirks.Remove(quirk.StepwisePrices)
	fmt.Println(r.Quirks.Has(quirk.StepwisePrices))
	// Output:
	// true
	// false
}
