package upgrade_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item/rules"
)

func TestAStoredBookHoldsAsManyChargesAsItDid(t *testing.T) {
	r := stored(t, "slashem", func(upgrade.Object) {})
	for kind, want := range map[rules.Kind]int{"light": 7, "dig": 0, "knock": 0} {
		if got := r.Books.Find(kind).ExtraCharges; got != want {
			t.Errorf("%s holds %d extra charges, want %d", kind, got, want)
		}
	}
}

func TestAStoredGameOfItsOwnKeepsNetHacksReading(t *testing.T) {
	r := stored(t, "none", func(upgrade.Object) {})
	if !r.Scrolls.ConfusedForms || !r.Scrolls.ScareCrumbles || !r.Lamps.Overfills || r.Books.NeverFails || r.Reports != (rules.Reports{Exercise: true, Conduct: true}) {
		t.Errorf("the scrolls have %+v, and the reports are %+v", r.Scrolls, r.Reports)
	}
}
