package upgrade_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item/rules"
)

func TestAStoredLightsZerosStillMeanTheClasssValues(t *testing.T) {
	r := stored(t, "slashem", func(r upgrade.Object) {
		for _, row := range r.Object("lamps").Objects("rows") {
			row["radius"], row["capacity"], row["refillLimit"], row["warnings"] = 0, 0, 0, []any{}
			row["newFuel"] = upgrade.Object{"base": 0, "sides": 0}
		}
	})
	light := shared.Light(&r.Lamps, "oil lamp")
	if light.Radius != 3 || light.Capacity != 1500 || light.RefillLimit != 1000 || light.NewFuel != (rules.Span{Base: 1000, Sides: 500}) ||
		!slices.Equal(light.Warnings, []int{150, 100, 50, 25}) {
		t.Errorf("%+v", light)
	}
}
