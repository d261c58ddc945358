package event

import "github.com/inkwick/inkwick/item"

// Damage takes hit points from Who. Resistance and halving are already applied.
type Damage struct {
	item.Notice
	HP   int
	Type DamageType

	// ByHero means that the hero is to blame for a monster's wound.
	ByHero bool

	// Reply: the creature has died. The action still runs to its end, dice and items
	// included, but sends no more prompts or effects for that creature.
	Killed bool
}

// A DamageType is what does the harm.
type DamageType string

// The types of damage.
const (
	FireDamage      DamageType = "fire"
	ColdDamage      DamageType = "cold"
	ShockDamage     DamageType = "shock"
	AcidDamage      DamageType = "acid"
	ExplosionDamage DamageType = "explosion"
	PoisonDamage    DamageType = "poison"
	LightDamage     DamageType = "light"
	RockDamage      DamageType = "rock"
	MagicDamage     DamageType = "magic"
	BiteDamage      DamageType = "bite"
)

// Heal gives Who hit points, up to the maximum.
type Heal struct {
	item.Notice
	HP int
}

// Afflict gives Who a condition, for good or ill.
type Afflict struct {
	item.Notice
	Status item.Condition

	// Turns are added to the condition's timer. With 0 it has no time limit.
	Turns int

	// Replace means that Turns replace the timer instead.
	Replace bool
}

// SetTimer gives the condition to the creature that has these timers. [item.Timers.Apply] calls it.
func (e *Afflict) SetTimer(t *item.Timers) {
	if e.Replace {
		delete(*t, e.Status)
	}
	t.Add(e.Status, e.Turns)
}

// Cure ends a condition of Who.
type Cure struct {
	item.Notice
	Status item.Condition
}

// SetTimer takes the condition from the creature that has these timers. [item.Timers.Apply] calls it.
func (e *Cure) SetTimer(t *item.Timers) { delete(*t, e.Status) }

// Adjust adds By, which may be negative, to one of the figures of Who.
type Adjust struct {
	item.Notice
	Stat Stat
	By   int

	// School goes with [Practice].
	School item.School
}

// Exercise trains one of the hero's attributes (By is +1) or abuses it (-1). The game
// decides whether that comes to anything.
type Exercise struct {
	item.Notice
	Stat Stat
	By   int
}

// A Stat is a figure that the game keeps.
type Stat string

// The attributes.
const (
	Str Stat = "str"
	Dex Stat = "dex"
	Con Stat = "con"
	Int Stat = "int"
	Wis Stat = "wis"
)

// The other figures.
const (
	Luck       Stat = "luck"
	Gold       Stat = "gold"
	Debt       Stat = "debt"      // what the hero owes the shop
	Record     Stat = "record"    // see [item.Hero.Record]
	Touch      Stat = "touch"     // see [item.Hero.Touch]
	Practice   Stat = "practice"  // training in a school
	Nutrition  Stat = "nutrition" // see [item.Hero.Nutrition]
	BallWeight Stat = "ball-weight"
)

// Energy sets the hero's energy and its maximum.
type Energy struct {
	item.Notice
	Energy, Max int
}

// Conduct says that the hero has broken the conduct that its id names.
type Conduct struct {
	item.Notice
}

// Teleport moves Who.
type Teleport struct {
	item.Notice
	To Destination

	// Level goes with [ChosenLevel].
	Level int

	// Reply: the hero jumped a squared distance of 16 or more, or out of sight of the old square;
	// or a monster left the level. Before 5.0.0, that identifies the scroll.
	Far bool
}

// A Destination is where a teleport leads.
type Destination string

// The destinations.
const (
	RandomSquare Destination = "random-square"
	ChosenSquare Destination = "chosen-square" // At
	RandomLevel  Destination = "random-level"
	ChosenLevel  Destination = "chosen-level"
)

// Sway changes the attitude of the monster Who.
type Sway struct {
	item.Notice
	Mood Mood

	// Tameness is the new figure of a monster that was a pet already, and otherwise 0.
	Tameness int
}

// A Mood is a monster's attitude.
type Mood string

// The moods.
const (
	Hostile  Mood = "hostile"
	Peaceful Mood = "peaceful"
	Tame     Mood = "tame"
	Awake    Mood = "awake"    // its attitude is otherwise unchanged
	Appeased Mood = "appeased" // a shopkeeper forgives theft and calls off the Kops
	Generous Mood = "generous" // a djinni grants one wish and leaves
	Departed Mood = "departed" // a djinni leaves at once
)

// Die kills the hero outright.
type Die struct {
	item.Notice
}
