package event

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Zap reports that Who has fired a beam, a ray or a chain from At, with the spell of About. Pass it to spell.Walk.
// A scene with a map never sends it.
type Zap struct {
	item.Notice

	// Direction is one step in any of eight directions. It is zero for a chain, and if Slope is set.
	Direction item.Point
	Slope     Slope

	Range    int // in squares
	Strength int // the damage, for a fireball

	// Step is the part of the spell that travels, or nil for the first.
	Step *rules.Spell
}

// A Slope aims a spell at the ceiling or at the floor.
type Slope string

// These are the slopes.
const (
	Up   Slope = "up"
	Down Slope = "down"
)

// Trail reports that a spell has entered the square At, or has bounced there, so that you can draw it.
type Trail struct {
	item.Notice

	Direction item.Point // where it is heading; zero for a ball
}

// Kill tells the game to kill the monster Who. The hero gets [Die].
type Kill struct {
	item.Notice

	NoCorpse bool // it leaves no body
}

// Affect tells the game to apply an effect to Who by the game's own rules, such as changing its form.
type Affect struct {
	item.Notice
	Effect Effect

	By        int  // if Effect is LoseLevel or Push
	Attribute Stat // if Effect is Restore

	// Reply: set Killed if the creature has died.
	Killed bool
}

// An Effect is what an [Affect] does.
type Effect string

// These are the effects.
const (
	// LoseLevel takes one experience level, or kills a creature that has none to lose. A monster also loses By hit
	// points, and as many from its maximum.
	LoseLevel Effect = "lose-level"
	Polymorph Effect = "polymorph" // give it a random form
	Push      Effect = "push"      // throw a monster By squares away from the hero
	Restore   Effect = "restore"   // return the hero's Attribute to its peak
)

// Protect tells the game to add By to [item.Hero.Protection], and to subtract it from
// [item.Hero.AC]. One point wears off every Turns turns.
type Protect struct {
	item.Notice
	By, Turns int
}

// Belongings reports that a spell has reached the pack of Who, or the items on At if Where is [item.Floor].
//
// For fire, cold and lightning, pass it to fire.HitPack, as a scene with a map does itself. Your game carries out
// the other strikes, which cancel, polymorph, drain or teleport items, unlock or lock boxes, raise corpses, turn
// stones to meat, or shatter what is fragile.
type Belongings struct {
	item.Notice
	Strike rules.Strike

	Strength  int  // the damage, which decides how many items are at risk
	Blameless bool // the hero did not cause it

	// Reply: set Affected if something on the floor was affected, which shortens a beam by one square.
	Affected bool
}

// Advance reports that the hero's skill in a school has risen. Store Skill in [item.Hero.Skills], and subtract
// Slots from [item.Hero.SkillSlots].
type Advance struct {
	item.Notice
	School item.School
	Skill  item.Skill
	Slots  int
}
