package event

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Zap says that a beam, a ray or chain lightning sets out from the hero. About is the spell. The game passes
// it to spell.Walk, which follows it over the map.
type Zap struct {
	item.Notice

	// Direction is the step to one of the eight neighbors. It is zero for chain lightning, and if Slope is set.
	Direction item.Point
	Slope     Slope

	// Range is how many squares it can travel.
	Range int

	// Strength is that of a fireball's explosion.
	Strength int
}

// A Slope is an aim that leaves the plane of the map.
type Slope string

// The slopes.
const (
	Up   Slope = "up"
	Down Slope = "down"
)

// Trail says that a spell has entered the square At or has bounced in it, so that the game can draw it. It
// changes nothing.
type Trail struct {
	item.Notice

	// Direction is the way that the spell is heading.
	Direction item.Point
}

// Kill kills the monster Who outright. The hero's death is a [Die].
type Kill struct {
	item.Notice

	// NoCorpse means that it leaves no body.
	NoCorpse bool
}

// Affect does something to Who that only the game can work out.
type Affect struct {
	item.Notice
	Effect Effect

	// By goes with [LoseLevel] and [Push].
	By int

	// Attribute goes with [Restore].
	Attribute rules.Attribute

	// Reply: the creature has died of it.
	Killed bool
}

// An Effect is what an [Affect] does.
type Effect string

// The effects.
const (
	// LoseLevel takes one level, or kills a creature that has none to lose. A monster also loses By of its hit points
	// and of their maximum.
	LoseLevel Effect = "lose-level"
	// Polymorph gives the creature a random form.
	Polymorph Effect = "polymorph"
	// Push throws a monster By squares away from the hero.
	Push Effect = "push"
	// Restore returns one of the hero's attributes to the highest value that it has had.
	Restore Effect = "restore"
)

// Protect adds By to [item.Hero.Protection], and takes it off [item.Hero.AC]. One point wears off each time
// that Turns have passed.
type Protect struct {
	item.Notice
	By, Turns int
}

// Belongings says that a spell reaches the pack of Who, or the items that lie At a square if Where is [item.Floor].
// The game passes it to fire.HitPack, which does what fire, cold and lightning do. The other strikes are the
// game's to carry out: it cancels, polymorphs, drains or teleports items, unlocks and locks boxes, raises corpses,
// turns stones to meat, and lets force shatter what is fragile.
type Belongings struct {
	item.Notice
	Strike rules.Strike

	// Strength goes with fire, cold and lightning.
	Strength int

	// Reply: something on the floor was affected, which costs a beam one square of its range.
	Affected bool
}

// Advance says that the hero has risen in a school. The game stores Skill in [item.Hero.Skills], and takes Slots
// off [item.Hero.Slots].
type Advance struct {
	item.Notice
	School item.School
	Skill  item.Skill
	Slots  int
}
