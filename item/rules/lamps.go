package rules

import "github.com/inkwick/inkwick/internal/variant"

// A LampRow is one kind of light. This is a torch:
//
//	LampRow{
//		Row:   Row{Kind: "torch", Frequency: 10, Traits: Traits{BurnsAway, Stacks}},
//		Power: PowerOil, NewFuel: Span{Base: 100}, Radius: 1, Warnings: []int{10},
//	}
type LampRow struct {
	Row
	Power    Power    `json:"power"`
	Material Material `json:"material,omitempty"`

	// NewFuel, Capacity, RefillLimit, Radius and Warnings replace, for this kind, the settings that all lights
	// share. In Go, Span{Sides: 1} means no fuel, and an empty list that is not nil means no warnings.
	NewFuel     Span     `json:"newFuel,omitzero"`
	Capacity    Override `json:"capacity,omitzero"`
	RefillLimit Override `json:"refillLimit,omitzero"`
	Radius      Override `json:"radius,omitzero"`
	Warnings    []int    `json:"warnings,omitzero"`

	// Dims shrinks the radius as the fuel runs low. The steps may be in any order.
	Dims []Dim `json:"dims,omitempty"`

	// RefuelsFrom lists the kinds of light whose fuel this one can take. It may include its own.
	RefuelsFrom Set[Kind] `json:"refuelsFrom,omitempty"`
}

// A Dim gives a light a smaller Radius once it has no more than Fuel turns left.
type Dim struct {
	Fuel   int `json:"fuel"`
	Radius int `json:"radius"`
}

// Traits of a kind of light. No built-in game has them.
const (
	// BurnsAway makes the light its own fuel, like a torch. It takes no oil and no charge, and it is
	// gone when it has burned down.
	BurnsAway Trait = "burns-away"
	// Stacks lets several of a kind that burns away be one item. They burn one at a time. The kind's
	// NewFuel must be one number, not a range.
	Stacks Trait = "stacks"
	// Unfillable keeps a light with a flame from taking oil.
	Unfillable Trait = "unfillable"
	// Everlasting makes a light shine for ever. It has no fuel, and takes none.
	Everlasting Trait = "everlasting"
)

// A Power is what makes a lamp shine.
type Power string

// The powers.
const (
	PowerOil     Power = "oil"     // a flame, as in an oil lamp or a torch
	PowerBattery Power = "battery" // no flame, as in a lantern, so it takes no oil
	PowerDjinni  Power = "djinni"  // a magic lamp: a flame that burns no fuel, with a spirit inside
)

// Lamps holds the kinds of light and their settings.
type Lamps struct {
	Rows []LampRow `json:"rows"`

	// Oil is the potion that refills a lamp, if there is one. The game makes it, and decides its weight and look.
	Oil Row `json:"oil"`
	// Beatitudes is the odds of blessed and cursed lights. NetHack's are one in 10 of each, and one in 4
	// for a magic lamp.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// NewFuel is the turns of light in a new lamp, by default 1000 to 1499.
	NewFuel Span `json:"newFuel"`

	// Capacity is the most fuel that refilling or charging gives a lamp, by default 1500.
	Capacity int `json:"capacity"`
	// RefillLimit is the fuel above which a lamp takes no oil, by default 1000.
	RefillLimit int `json:"refillLimit"`

	// Radius is the number of squares that a lit lamp reaches, by default 3.
	Radius int `json:"radius"`
	// RadiusShift is added to the radius of a blessed lamp, and taken off that of a cursed one.
	RadiusShift int `json:"radiusShift"`

	// Warnings are the turns of fuel at which a light warns that it is low, by default 150, 100, 50 and 25. The
	// lowest two are the most urgent.
	Warnings []int `json:"warnings"`

	// Overfills makes charging leave alone the fuel that a lit lamp has above its next warning, as in NetHack. A lamp
	// with 400 turns, which warns at 150, is then filled to its capacity plus 250, or drained to 250.
	Overfills bool `json:"overfills"`

	LampVariants
}

// LampVariants is like [BookVariants], for lights.
type LampVariants struct {
	// CursedSpill lets a cursed lamp that fails to light spill oil on the hero's fingers.
	CursedSpill bool `json:"cursedSpill"`
	// Tipping lets the hero tip a lamp to see whether it has oil.
	Tipping bool `json:"tipping"`
	// Breakable lets a burnt or corroded lamp fall apart when it is used.
	Breakable bool `json:"breakable"`
	// Alchemy lets potions change lamps, and Spirits lets spirits and maids tend them; see package nethack.
	Alchemy bool `json:"alchemy"`
	Spirits bool `json:"spirits"`
	// BlindFailure is what a blind hero hears of a lamp that does not light: "vague", "silent" or "told".
	BlindFailure variant.BlindFailure `json:"blindFailure"`
	// Telltale is when a lamp shows its blessing or curse: "never", on "failure" or on "lighting".
	Telltale variant.Telltale `json:"telltale"`
	// EmptyNote is what the name of a lamp shows once it has proved empty: "nothing", "fuel" or "empty".
	EmptyNote variant.EmptyNote `json:"emptyNote"`
	// Rubbing is what a rubbed magic lamp does: "smokes", "identifies-magic", "identifies-both" or "releases".
	Rubbing variant.Rubbing `json:"rubbing"`
	// Djinni is how the mood of a magic lamp's spirit is rolled: "classic", "lucky" or "percent".
	Djinni variant.Djinni `json:"djinni"`
}

// Find returns the row of a kind, or nil.
func (l *Lamps) Find(kind Kind) *LampRow {
	for i := range l.Rows {
		if l.Rows[i].Kind == kind {
			return &l.Rows[i]
		}
	}
	return nil
}

// Powered returns the first kind that has this power and neither burns away nor is everlasting, or "".
func (l *Lamps) Powered(power Power) Kind {
	for i := range l.Rows {
		if row := &l.Rows[i]; row.Power == power && !row.Traits.Has(BurnsAway) && !row.Traits.Has(Everlasting) {
			return row.Kind
		}
	}
	return ""
}

func (row *LampRow) unshare() {
	row.Row.unshare()
	unshare(&row.Warnings)
	unshare(&row.Dims)
	unshare(&row.RefuelsFrom)
}
