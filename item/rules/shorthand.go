package rules

import "slices"

// This file is the shorthand in which the games state their kits and loot.

var (
	anyBook   = KitItem{Class: Book}
	anyScroll = KitItem{Class: Scroll}
	oilLamp   = KitItem{Class: Lamp, Kind: "oil lamp", Blessing: AlwaysUncursed}
	marker    = KitItem{Class: Marker, Kind: "magic marker"}
	other     = KitItem{Class: otherClass}
)

func blessedBook(kind Kind) KitItem { return KitItem{Class: Book, Kind: kind, Blessing: AlwaysBlessed} }

func oneIn(n int, it KitItem) KitItem {
	it.OneIn = n
	return it
}

// all gives every one of the items.
func all(items ...KitItem) []KitStep {
	steps := make([]KitStep, len(items))
	for i, it := range items {
		steps[i] = firstOf(it)
	}
	return steps
}

func firstOf(items ...KitItem) KitStep { return KitStep{Items: items} }

// oneBookOf picks one blessed book with the die.
func oneBookOf(die int, kinds ...Kind) KitStep {
	step := KitStep{Die: die}
	for _, kind := range kinds {
		step.Items = append(step.Items, blessedBook(kind))
	}
	return step
}

// extras returns the last step of a role's kit: its chances of a lamp or marker.
func (r *Ruleset) extras(role Role) *KitStep {
	kit := r.Role(role).Kit
	return &kit[len(kit)-1]
}

// mix is a region's classes, in the order that every level uses.
func mix(region Region, weights ...int) RegionRow {
	row := RegionRow{Region: region}
	for i, class := range []Class{weaponClass, armorClass, foodClass, toolClass, gemClass, potionClass, Scroll, Book, wandClass, ringClass, amuletClass} {
		row.Shares = append(row.Shares, Share{Weight: weights[i], Class: class})
	}
	return row
}

// tools lays the lamps and the marker out on a tool die of that many sides: the
// lamps from face lampsAt on, and the marker from markerAt.
func (r *Ruleset) tools(sides, lampsAt, markerAt int) []Share {
	next := lampsAt
	for _, row := range r.Lamps.Rows {
		next += row.Frequency
	}
	return []Share{
		{Weight: lampsAt, Class: otherClass}, {Class: Lamp, ByFrequency: true},
		{Weight: markerAt - next, Class: otherClass}, {Class: Marker, ByFrequency: true},
		{Weight: sides - markerAt - r.Writing.Marker.Frequency, Class: otherClass},
	}
}

// lights is a lighting store's stock: other things, the three lamps, then the rest.
func lights(others, oilLamps int, rest ...Share) []Share {
	return slices.Concat([]Share{
		{Weight: others, Class: otherClass}, {Weight: 5, Class: Lamp, Kind: "brass lantern"}, {Weight: oilLamps, Class: Lamp, Kind: "oil lamp"}, {Weight: 3, Class: Lamp, Kind: "magic lamp"},
	}, rest)
}

// shortenLantern follows a game's table that calls the brass lantern "lantern".
func (r *Ruleset) shortenLantern() { r.Loot.Shop(LightingStore).Stock[1].Kind = "lantern" }
