package rules

// A LampRow is one kind of light. Its Frequency counts when a wish or lamp.Random leaves the kind open,
// and for loot.Random in a ruleset without [Loot.Regions]. Otherwise [Loot.Tools] has the chance of
// finding one. This is a torch:
//
//	LampRow{
//		Row:   Row{Kind: "torch", Frequency: 10, Traits: Traits{BurnsAway, Stacks}},
//		Power: PowerOil, NewFuel: Span{Base: 100}, Radius: 1, Warnings: []int{10},
//	}
type LampRow struct {
	Row
	Power    Power    `json:"power"`
	Material Material `json:"material,omitempty"`

	// NewFuel, Capacity, RefillLimit and Radius replace the fields of [Lamps] for this kind, unless
	// they are zero.
	NewFuel     Span `json:"newFuel,omitzero"`
	Capacity    int  `json:"capacity,omitempty"`
	RefillLimit int  `json:"refillLimit,omitempty"`
	Radius      int  `json:"radius,omitempty"`
	// Warnings are the turns of fuel at which the light says that it is running low, in any order. The
	// lowest two have the most urgent words. An empty list means 150, 100, 50 and 25, and a list of
	// just 0 means no warning.
	Warnings []int `json:"warnings,omitempty"`
}

// Traits of a kind of light. No built-in game has them.
const (
	// BurnsAway makes the light its own fuel, like a torch. It takes no oil and no charge, and it is
	// gone when it has burned down.
	BurnsAway Trait = "burns-away"
	// Stacks lets several of a kind that [BurnsAway] be one item. They burn one at a time. The kind's
	// NewFuel must be one number, not a range.
	Stacks Trait = "stacks"
	// Unfillable keeps a light with a flame from taking oil.
	Unfillable Trait = "unfillable"
)

// A Power is what makes a lamp shine.
type Power string

// The powers.
const (
	PowerOil     Power = "oil"     // a flame that burns fuel, as in an oil lamp or a torch
	PowerBattery Power = "battery" // a lantern: no flame, and no refilling
	PowerDjinni  Power = "djinni"  // a magic lamp: a flame that burns no fuel
)

// Lamps holds the kinds of light and their settings. The numbers in the comments are those of NetHack
// 5.0.0.
type Lamps struct {
	Rows []LampRow `json:"rows"`

	// Oil is the potion that refills a lamp. Leave it empty in a game without one. The game makes the
	// potion itself, so it also decides the potion's weight and look.
	Oil Row `json:"oil"`
	// Beatitudes is the odds of blessed and cursed lights. NetHack's are one in 10 of each, and one in 4
	// for a magic lamp.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// NewFuel is the number of turns of light in a new lamp: 1000 to 1499.
	NewFuel Span `json:"newFuel"`

	// Capacity is the most fuel that refilling or charging gives a lamp: 1500. A lamp that has more than
	// RefillLimit takes no oil: 1000.
	Capacity    int `json:"capacity"`
	RefillLimit int `json:"refillLimit"`

	// Radius is the number of squares that a lit lamp reaches: 3. RadiusShift is added for a blessed lamp,
	// and taken off for a cursed one: 0.
	Radius      int `json:"radius"`
	RadiusShift int `json:"radiusShift"`

	// CursedSpill lets a cursed lamp spill oil when it fails to light, which makes the hero's fingers
	// slippery.
	CursedSpill bool `json:"cursedSpill"`

	// Tipping lets the hero tip a lamp to see whether it has oil.
	Tipping bool `json:"tipping"`

	// Breakable lets a burnt or corroded lamp fall apart when it is used, as in SporkHack.
	Breakable bool `json:"breakable"`

	// Alchemy lets the hero dip a lamp into two more potions, as in SLASH'EM. See lamp.Lamp.Upgrade and
	// lamp.Lamp.DipInAmnesia.
	Alchemy bool `json:"alchemy"`

	// Spirits lets a maid or the spirit Jack look after a lamp, as in dNetHack. Package lamp marks the
	// methods that need it.
	Spirits bool `json:"spirits"`

	BlindFailure BlindFailure `json:"blindFailure"`
	Telltale     Telltale     `json:"telltale"`
	EmptyNote    EmptyNote    `json:"emptyNote"`
	Rubbing      Rubbing      `json:"rubbing"`
	Djinni       Djinni       `json:"djinni"`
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

// Powered returns the first kind that has this power and does not burn away, or "" if there is none.
func (l *Lamps) Powered(power Power) Kind {
	for i := range l.Rows {
		if l.Rows[i].Power == power && !l.Rows[i].Traits.Has(BurnsAway) {
			return l.Rows[i].Kind
		}
	}
	return ""
}

// BlindFailure says what a blind hero is told when a lamp does not light.
type BlindFailure string

// What a blind hero is told.
const (
	FailsVaguely  BlindFailure = "vague"  // that nothing seems to happen
	FailsSilently BlindFailure = "silent" // nothing
	FailsOpenly   BlindFailure = "told"   // the same as a hero who can see
)

// Telltale says when lighting a lamp shows the hero whether it is blessed or cursed.
type Telltale string

// When the beatitude shows.
const (
	TellsNever      Telltale = "never"
	TellsOnFailure  Telltale = "failure"  // when it sputters and fails to light
	TellsOnLighting Telltale = "lighting" // when the hero sees it sputter or light
)

// EmptyNote says what the hero remembers after trying to light an empty lamp.
type EmptyNote string

// What the hero remembers.
const (
	NoteNothing EmptyNote = "nothing"
	NoteFuel    EmptyNote = "fuel"  // the amount of its fuel, from then on
	NoteEmpty   EmptyNote = "empty" // that it is empty, until it is next lit
)

// Rubbing says what happens when the hero rubs a magic lamp, in which a spirit called a djinni lives.
type Rubbing string

// What rubbing does. With all but the last, the djinni comes out one time in three, and the lamp may smoke if it does not.
const (
	RubSmokes          Rubbing = "smokes"           // smoke identifies nothing
	RubIdentifiesMagic Rubbing = "identifies-magic" // smoke identifies the magic lamp
	RubIdentifiesBoth  Rubbing = "identifies-both"  // smoke or a release identifies the oil lamp too
	RubReleases        Rubbing = "releases"         // the djinni comes at the first rub
)

// Djinni says how the mood of a released djinni is rolled. The mood decides whether it grants a wish.
type Djinni string

// The ways of rolling.
const (
	DjinniClassic Djinni = "classic" // as in NetHack
	DjinniLucky   Djinni = "lucky"   // the hero's luck changes the odds
	DjinniPercent Djinni = "percent" // with one d100, which makes the djinni of a cursed lamp hostile 83% of the time
)
