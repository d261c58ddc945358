package event

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Damage tells the game to subtract HP from the hit points of Who. Resistances have already been applied.
type Damage struct {
	item.Notice
	HP   int
	Type DamageType

	ByHero bool // a monster is hurt, and the hero is to blame

	// Reply: set Killed if the creature has died. The action goes on, but sends it no more prompts or effects.
	Killed bool
}

// A DamageType is the cause of damage. A game's own spells may have any word.
type DamageType = rules.DamageType

// These are the library's types of damage.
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

// Heal tells the game to add HP to the hit points of Who, up to their maximum.
type Heal struct {
	item.Notice
	HP int
}

// Afflict tells the game to give Who a condition, good or bad. [item.Timers.Apply] does that for you.
type Afflict struct {
	item.Notice
	Status item.Condition

	// Turns is added to the time left, or replaces it if Replace is set. 0 means no time limit.
	Turns int

	Replace bool
}

// ApplyTo implements [item.TimerEvent]. With NetHack's [item.Slowed] and no time limit, a fast creature only loses
// its speed.
func (e *Afflict) ApplyTo(t *item.Timers) {
	stepDown := e.Status == item.Slowed && e.Turns == 0 && e.ID != ids.EffectAfflict && e.ID != ids.Status
	if stepDown && (t.Has(item.Fast) || t.Has(item.Hasted)) {
		(&Cure{Status: item.Fast}).ApplyTo(t)
		return
	}
	if e.Replace {
		delete(*t, spelling.Key(*t, e.Status))
	}
	t.Add(e.Status, cmp.Or(e.Turns, item.Forever))
}

// Cure tells the game to end a condition of Who. [item.Timers.Apply] does that for you.
type Cure struct {
	item.Notice
	Status item.Condition

	// Turns, unless it is 0, only shortens the condition by that many. One without a time limit then stays.
	Turns int
}

// ApplyTo implements [item.TimerEvent]. Curing [item.Fast] also ends [item.Hasted], and curing [item.Levitating]
// also ends [item.CanLand].
func (e *Cure) ApplyTo(t *item.Timers) {
	status := spelling.Key(*t, e.Status)
	if left := (*t)[status]; e.Turns > 0 && (left == item.Forever || left > e.Turns) {
		(*t)[status] = max(left-e.Turns, item.Forever)
		return
	}
	delete(*t, status)
	switch e.Status {
	case item.Fast:
		delete(*t, spelling.Key(*t, item.Hasted))
	case item.Levitating:
		delete(*t, spelling.Key(*t, item.CanLand))
	}
}

// Adjust tells the game to add By, which may be negative, to a Stat of Who.
type Adjust struct {
	item.Notice
	Stat Stat
	By   int

	School item.School // if Stat is Practice
}

// Exercise reports that the hero has trained (By is +1) or strained (-1) an attribute. It needs [rules.Reports].
type Exercise struct {
	item.Notice
	Stat Stat
	By   int
}

// A Stat names a number that the game keeps for a creature.
type Stat = rules.Stat

// These are the attributes.
const (
	Str Stat = "str"
	Dex Stat = "dex"
	Con Stat = "con"
	Int Stat = "int"
	Wis Stat = "wis"
)

// These are the other stats.
const (
	Luck       Stat = "luck"
	Gold       Stat = "gold"
	Debt       Stat = "debt"      // what the hero owes the shop
	Record     Stat = "record"    // see item.Hero.Record
	Touch      Stat = "touch"     // see item.Hero.Touch
	Practice   Stat = "practice"  // training in a school
	Nutrition  Stat = "nutrition" // see item.Hero.Nutrition
	BallWeight Stat = "ball-weight"
)

// Energy tells the game to set the hero's magical energy and its maximum.
type Energy struct {
	item.Notice
	Energy, Max int
}

// Conduct reports that the hero has broken the vow that the id names, such as never to read. It needs
// [rules.Reports].
type Conduct struct {
	item.Notice
}

// Teleport tells the game to move Who to the destination To.
type Teleport struct {
	item.Notice
	To Destination

	Level int // if To is ChosenLevel

	// Reply: set Far if the hero has moved 4 squares or more, or cannot see the old square, or if a monster has
	// left the level. In some rulesets that identifies the scroll.
	Far bool
}

// A Destination is where a teleport leads.
type Destination string

// These are the destinations.
const (
	RandomSquare Destination = "random-square"
	ChosenSquare Destination = "chosen-square" // the square At
	RandomLevel  Destination = "random-level"
	ChosenLevel  Destination = "chosen-level"
	Swap         Destination = "swap" // the square At, whose creature goes to the square that Who leaves
)

// Sway tells the game to change how the monster Who behaves towards the hero.
type Sway struct {
	item.Notice
	Mood Mood

	Tameness int // the new loyalty of one that was already a pet, or else 0
}

// A Mood is how a monster behaves towards the hero.
type Mood = rules.Mood

// These are the moods.
const (
	Hostile  Mood = "hostile"
	Peaceful Mood = "peaceful"
	Tame     Mood = "tame"
	Awake    Mood = "awake"    // it wakes, and does not change otherwise
	Appeased Mood = "appeased" // a shopkeeper forgives theft and calls off the guards
	Generous Mood = "generous" // a djinni grants one wish and leaves
	Departed Mood = "departed" // a djinni leaves at once
)

// Die tells the game to kill the hero, whatever the hit points.
type Die struct {
	item.Notice
}
