package rules

import "slices"

// This file validates [Lamps].

func (l *Lamps) check() *fault {
	return every(
		distinct("rows", l.Rows),
		each("rows", l.Rows, func(row *LampRow) *fault { return every(row.checkLight(), l.checkFuel(row)) }),
		need(l.Powered(PowerOil) != "" || l.Powered(PowerDjinni) == "", "rows", `no lamp has the power "oil", which a magic lamp turns into`),
		need(len(l.Rows) == 0 || l.findable(), "rows", "no lamp has a frequency"),
		l.Oil.checkOptional(maxStackPrice, oilTraits).in("oil"),
		need(l.Oil.Frequency <= 0, "oil.frequency", "it has no effect, because the game makes the potion"),
		l.Beatitudes.checkForLamps(),
		l.NewFuel.check("newFuel", 0),
		within("capacity", l.Capacity, 1, maxFigure), count("refillLimit", l.RefillLimit),
		within("radius", l.Radius, 1, 100),
		within("radiusShift", l.RadiusShift, 0, l.Radius), counts("warnings", l.Warnings),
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
		row.NewFuel.check("newFuel", 0), count("capacity", row.Capacity.Or(0)), count("refillLimit", row.RefillLimit.Or(0)),
		within("radius", row.Radius.Or(0), 0, 100), counts("warnings", row.Warnings),
		need(!row.Traits.Has(Wishable) || row.Power == PowerDjinni, "traits", `only a magic lamp needs "wishable"`),
		need(!burnsAway || row.Power != PowerDjinni, "traits", "a magic lamp burns no fuel, so it cannot burn away"),
		need(!stacks || burnsAway, "traits", `a light that stacks needs "burns-away" too`),
		need(!stacks || row.NewFuel.Base > 0 && row.NewFuel.Sides <= 1, "newFuel", "a light that stacks needs a base of its own, and no die"),
	)
}

// checkFuel checks the fields that only a light with fuel can use.
func (l *Lamps) checkFuel(row *LampRow) *fault {
	const idle = "it has no effect, because the light burns no fuel"
	everlasting := row.Traits.Has(Everlasting)
	return every(
		need(!everlasting || row.Power != PowerDjinni, "traits", `a magic lamp shines for ever without "everlasting"`),
		need(!everlasting || !row.Traits.Has(BurnsAway), "traits", "an everlasting light cannot burn away"),
		need(row.burnsFuel() || row.NewFuel == Span{}, "newFuel", idle),
		need(!everlasting || row.Capacity == 0, "capacity", idle),
		need(row.burnsFuel() || len(row.Warnings) == 0, "warnings", idle),
		need(row.takesOil() || row.RefillLimit == 0, "refillLimit", "it has no effect, because the light takes no oil"),
		need(!row.Traits.Has(BurnsAway) || len(row.RefuelsFrom) > 0 || row.Capacity == 0,
			"capacity", `it has no effect on a light that burns away, without "refuelsFrom"`),
		need(len(row.RefuelsFrom) == 0 || row.Capacity.Or(1) > 0, "refuelsFrom", "it has no effect, because the capacity is 0"),
		need(row.burnsFuel() || len(row.Dims) == 0, "dims", idle),
		need(row.burnsFuel() || len(row.RefuelsFrom) == 0, "refuelsFrom", idle),
		each("dims", row.Dims, func(dim *Dim) *fault { return dim.check(row.Dims, row.Radius.Or(l.Radius)) }),
		each("refuelsFrom", row.RefuelsFrom, func(kind *Kind) *fault {
			source := l.Find(*kind)
			return every(need(*kind != "", "", "it has no name"), need(source == nil || source.burnsFuel(), "", "that light has no fuel to give"))
		}),
	)
}

func (row *LampRow) burnsFuel() bool { return row.Power != PowerDjinni && !row.Traits.Has(Everlasting) }

func (row *LampRow) takesOil() bool {
	return row.Power != PowerBattery && !row.Traits.Has(Everlasting) && !row.Traits.Has(BurnsAway) && !row.Traits.Has(Unfillable)
}

// check refuses a step that would not shrink a light of the full radius.
func (d *Dim) check(steps []Dim, full int) *fault {
	hiding := 0
	for _, step := range steps {
		if step.Fuel >= d.Fuel && step.Radius <= d.Radius {
			hiding++
		}
	}
	return every(
		within("fuel", d.Fuel, 1, maxFigure), count("radius", d.Radius),
		need(d.Radius < full, "radius", "it must be less than the light's own radius"),
		need(hiding == 1, "", "it has no effect, because another step makes the light as small by then"),
	)
}

// findable reports whether a random choice can find a kind.
func (l *Lamps) findable() bool {
	return slices.ContainsFunc(l.Rows, func(row LampRow) bool { return row.Frequency > 0 })
}
