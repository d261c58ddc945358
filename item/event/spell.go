package event

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Zap reports that Who has fired a beam, a ray or a chain from the square At, with the spell of About.
// Pass it to spell.Walk, which follows it across the map. A scene that has a map never sends it.
type Zap struct {
	item.Notice

	// Direction is the step to one of the eight neighboring squares. It is zero for chain
	// lightning, and if Slope is set.
	Direction item.Point
	Slope     Slope

	// Range is how many squares the spell can travel.
	Range int

	// Strength is the damage of the explosion, if the spell is a fireball.
	Strength int

	// Step is the part of the spell that travels. If it is nil, that is the first.
	Step *rules.Spell
}

// A Slope aims a spell at the ceiling or at the floor.
type Slope string

// The two slopes.
const (
	Up   Slope = "up"
	Down Slope = "down"
)

// Trail reports that a spell has entered the square At, or has bounced there. Use it to draw the
// spell. It changes nothing.
type Trail struct {
	item.Notice

	// Direction is the way that the spell is heading. It is zero for a ball.
	Direction item.Point
}

// Kill tells the game to kill the monster Who, however many hit points it has. For the hero, the
// event is [Die].
type Kill struct {
	item.Notice

	// If NoCorpse is set, the monster leaves no body.
	NoCorpse bool
}

// Affect tells the game to apply an effect to Who that depends on the game's own rules, such as
// changing its form.
type Affect struct {
	item.Notice
	Effect Effect

	// By is the amount, if Effect is [LoseLevel] or [Push].
	By int

	// Attribute is the attribute to restore, if Effect is [Restore].
	Attribute Stat

	// Reply: set Killed if the creature has died.
	Killed bool
}

// An Effect is what an [Affect] does.
type Effect string

// What an [Affect] can do.
const (
	// LoseLevel takes away one experience level, and kills a creature that has none to lose. A
	// monster also loses By hit points, and as many from its maximum.
	LoseLevel Effect = "lose-level"
	// Polymorph gives the creature a random form.
	Polymorph Effect = "polymorph"
	// Push throws a monster By squares away from the hero.
	Push Effect = "push"
	// Restore returns one of the hero's attributes to the highest value that it has had.
	Restore Effect = "restore"
)

// Protect tells the game to add By to [item.Hero.Protection], and to subtract it from
// [item.Hero.AC]. One point wears off every Turns turns.
type Protect struct {
	item.Notice
	By, Turns int
}

// Belongings reports that a spell has reached the pack of Who. If Where is [item.Floor], it has
// reached the items on the square At.
//
// For fire, cold and lightning, pass the event to fire.HitPack; a scene with a map does that itself. Your game carries out the other
// strikes. They cancel, polymorph, drain or teleport items, unlock or lock boxes, raise corpses,
// turn stones to meat, or shatter fragile items.
type Belongings struct {
	item.Notice
	Strike rules.Strike

	// Strength is the damage of the fire, cold or lightning. It decides how many items are at risk.
	Strength int

	// Blameless reports that the hero did not cause it.
	Blameless bool

	// Reply: set Affected if something on the floor was affected. That shortens a beam's range by
	// one square.
	Affected bool
}

// Advance reports that the hero's skill in a school of magic has risen. Store Skill in
// [item.Hero.Skills], and subtract Slots from [item.Hero.SkillSlots].
type Advance struct {
	item.Notice
	School item.School
	Skill  item.Skill
	Slots  int
}
