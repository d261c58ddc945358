package shared

import (
	"cmp"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A LightKind is the row of a kind of light, with the class's numbers wherever the row has none of its own.
type LightKind struct {
	*rules.LampRow
	NewFuel                       rules.Span
	Capacity, RefillLimit, Radius int
	Warnings                      []int
}

// Light returns a kind of light. An unknown kind has only the class's numbers.
func Light(lamps *rules.Lamps, kind item.Kind) LightKind {
	row := lamps.Find(kind)
	if row == nil {
		row = &rules.LampRow{}
	}
	light := LightKind{
		LampRow: row, NewFuel: cmp.Or(row.NewFuel, lamps.NewFuel), Warnings: lamps.Warnings,
		Capacity: row.Capacity.Or(lamps.Capacity), RefillLimit: row.RefillLimit.Or(lamps.RefillLimit), Radius: row.Radius.Or(lamps.Radius),
	}
	if row.Warnings != nil {
		light.Warnings = row.Warnings
	}
	return light
}

// RadiusAt returns the radius of a light that has this much fuel.
func (k LightKind) RadiusAt(fuel int) int {
	radius := k.Radius
	for _, dim := range k.Dims {
		if fuel <= dim.Fuel {
			radius = min(radius, dim.Radius)
		}
	}
	return radius
}

// Endless reports whether a kind of light burns no fuel.
func Endless(row *rules.LampRow) bool {
	return row.Power == rules.PowerDjinni || row.Traits.Has(rules.Everlasting)
}
