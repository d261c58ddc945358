package rules

import "slices"

// This file validates [Lamps].

func (l *Lamps) check() *fault {
	return every(
		distinct("rows", l.Rows),
		each("rows", l.Rows, (*LampRow).checkLight),
		need(l.Powered(PowerOil) != "" || l.Powered(PowerDjinni) == "", "rows", `no lamp has the power "oil", which a magic lamp turns into`),
		need(len(l.Rows) == 0 || l.findable(), "rows", "no lamp has a frequency"),
		l.Oil.checkOptional(maxStackPrice, oilTraits).in("oil"),
		need(l.Oil.Frequency <= 0, "oil.frequency", "it has no effect, because the game makes the potion"),
		l.Beatitudes.checkForLamps(),
		l.NewFuel.check("newFuel", 0),
		within("capacity", l.Capacity, 1, maxFigure), count("refillLimit", l.RefillLimit),
		within("radius", l.Radius, 1, 100),
		within("radiusShift", l.RadiusShift, 0, l.Radius),
		oneOf("blindFailure", l.BlindFailure), oneOf("telltale", l.Telltale), oneOf("emptyNote", l.EmptyNote),
		oneOf("rubbing", l.Rubbing), oneOf("djinni", l.Djinni),
	)
}

func (row *LampRow) checkLight() *fault {
	stacks, burnsAway := row.Traits.Has(Stacks), row.Traits.Has(BurnsAway)
	priceLimit := maxPrice
	if stacks {
		priceLimit = maxStackPrice
	}
	return every(
		row.check(priceLimit, lampTraits), oneOf("power", row.Power),
		row.NewFuel.check("newFuel", 0), count("capacity", row.Capacity), count("refillLimit", row.RefillLimit),
		within("radius", row.Radius, 0, 100), counts("warnings", row.Warnings),
		need(!row.Traits.Has(Wishable) || row.Power == PowerDjinni, "traits", `only a magic lamp needs "wishable"`),
		need(!burnsAway || row.Power != PowerDjinni, "traits", "a magic lamp burns no fuel, so it cannot burn away"),
		need(!stacks || burnsAway, "traits", `a light that stacks needs "burns-away" too`),
		need(!stacks || row.NewFuel.Base > 0 && row.NewFuel.Sides <= 1, "newFuel", "a light that stacks needs a base of its own, and no die"),
	)
}

// findable reports whether a random choice can find a kind.
func (l *Lamps) findable() bool {
	return slices.ContainsFunc(l.Rows, func(row LampRow) bool { return row.Frequency > 0 })
}
