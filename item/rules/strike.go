package rules

// A Strike is what a [Spell] does to those that it reaches.
type Strike string

// These strikes work on each creature. With a beam, a ray or a chain, "heal" and "teleport" follow NetHack's rules.
const (
	StrikeDamage   Strike = "damage"   // does Dice of DamageType, scaled by the ruleset's Resistances
	StrikeHeal     Strike = "heal"     // gives Dice hit points
	StrikeAfflict  Strike = "afflict"  // gives Conditions for Dice turns, or without a limit
	StrikeCure     Strike = "cure"     // ends Conditions, or shortens them by Dice turns
	StrikeAdjust   Strike = "adjust"   // adds Dice, which may be negative, to Stat
	StrikePush     Strike = "push"     // moves it Dice squares away from the caster, or closer if negative
	StrikeTeleport Strike = "teleport" // moves it as To says
)

// These strikes happen once.
const (
	StrikeTerrain Strike = "terrain" // makes the game's own Change on each square
	StrikeSummon  Strike = "summon"  // creates Dice creatures, or one, of Species
	StrikeSpecial Strike = "special" // runs the game's own code, through an event.Special
)

// These strikes of NetHack's need Dice. The ruleset's Adjustments apply to them.
const (
	StrikeForce    Strike = "force"    // damage; breaks doors
	StrikeMissile  Strike = "missile"  // damage, unless the creature resists magic
	StrikeFire     Strike = "fire"     // damage, unless the creature resists fire
	StrikeCold     Strike = "cold"     // damage, unless the creature resists cold
	StrikeShock    Strike = "shock"    // damage, unless the creature resists lightning
	StrikeFireball Strike = "fireball" // a fiery explosion at the first obstacle
	StrikeSleep    Strike = "sleep"    // sleep, for Dice turns
	StrikeDrain    Strike = "drain"    // damage, and the loss of a level
	StrikeTurn     Strike = "turn"     // damages and frightens the undead
)

// These strikes of NetHack's need no Dice.
const (
	StrikeDeath     Strike = "death"     // kills what is alive
	StrikeSlow      Strike = "slow"      // slows it, for Dice turns if there are any
	StrikePolymorph Strike = "polymorph" // gives the creature a random form
	StrikeCancel    Strike = "cancel"    // takes a monster's magical powers, for Dice turns if there are any
	StrikeKnock     Strike = "knock"     // unlocks, and pushes small monsters
	StrikeLock      Strike = "lock"      // locks doors and boxes
	StrikeFlesh     Strike = "flesh"     // turns stone to flesh
	StrikeDig       Strike = "dig"       // passes creatures by, and digs through rock
)

// A Landing is where [StrikeTeleport] leads. A free square is open, and has no creature.
type Landing string

// The landings.
const (
	TeleportNear   Landing = "near"   // a random free square within Dice moves, up to 100
	TeleportChosen Landing = "chosen" // a free square that the caster aims at, within Dice moves and in a clear line
	TeleportLevel  Landing = "level"  // another level
	TeleportSwap   Landing = "swap"   // it changes places with the caster
)

// A Resistance scales one type of damage for creatures that have a condition. Every one that fits applies,
// and the result is rounded down once.
type Resistance struct {
	DamageType DamageType `json:"damageType"`
	Condition  Condition  `json:"condition"`

	// Percent is the share of the damage that is left: 0 for immunity, 200 for a weakness.
	Percent int `json:"percent"`
}
