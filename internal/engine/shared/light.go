package shared

import (
	"cmp"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

var netHackWarnings = []int{150, 100, 50, 25}

// Light returns the row of a kind of light, with the ruleset's numbers wherever the row has none of its
// own. For an unknown kind it has only those numbers.
func Light(lamps *rules.Lamps, kind item.Kind) (row rules.LampRow) {
	if own := lamps.Find(kind); own != nil {
		row = *own
	}
	row.NewFuel = cmp.Or(row.NewFuel, lamps.NewFuel)
	row.Capacity = cmp.Or(row.Capacity, lamps.Capacity)
	row.RefillLimit = cmp.Or(row.RefillLimit, lamps.RefillLimit)
	row.Radius = cmp.Or(row.Radius, lamps.Radius)
	if len(row.Warnings) == 0 {
		row.Warnings = netHackWarnings
	}
	return row
}
