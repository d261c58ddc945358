package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A family is one row of the table of whom a step reaches.
type family struct {
	name rules.Family

	// rule runs the step. It is given what the step before has reached, and returns what this one has.
	rule func(casting, reach) reach

	// sends lists the events of the rule, apart from those of the strike.
	sends func(listing) []table.Send

	// strike is the one that the family implies, and usualRange is its range if the spell gives none.
	strike     rules.Strike
	usualRange rules.Dice

	travels  bool // it is a beam, a ray or a chain, which the game walks if the scene has no map
	needsMap bool
	heroOnly bool
}

// families has a row for every [rules.Family].
var families = []family{
	{name: rules.FamilySelf, rule: striking(casting.itself), sends: listing.nothing},
	{name: rules.FamilyBolt, rule: striking(casting.bolt), sends: listing.area, needsMap: true},
	{name: rules.FamilyBall, rule: striking(casting.ball), sends: listing.area, needsMap: true},
	{name: rules.FamilyStatus, rule: striking(casting.itself), sends: listing.nothing, strike: rules.StrikeAfflict},
	{name: rules.FamilyCure, rule: striking(casting.itself), sends: listing.nothing, strike: rules.StrikeCure},

	{name: rules.FamilyBeam, rule: casting.zap, sends: listing.zap, usualRange: "d8+5", travels: true},
	{name: rules.FamilyRay, rule: casting.zap, sends: listing.zap, usualRange: "d7+6", travels: true},
	{name: rules.FamilyChain, rule: casting.chain, sends: listing.chain, travels: true},

	{name: rules.FamilyScroll, rule: alone(casting.asScroll), sends: listing.asScroll, heroOnly: true},
	{name: rules.FamilySearch, rule: alone(casting.search), sends: listing.search, heroOnly: true},
	{name: rules.FamilyReveal, rule: alone(casting.reveal), sends: listing.reveal, heroOnly: true},
	{name: rules.FamilyProtection, rule: alone(casting.protect), sends: needing(ids.SpellProtect), heroOnly: true},
	{name: rules.FamilyRestoration, rule: alone(casting.restore), sends: needing(ids.SpellRestore), heroOnly: true},
	{name: rules.FamilyFamiliar, rule: alone(casting.familiar), sends: needing(ids.SpellFamiliar), heroOnly: true},
	{name: rules.FamilyJump, rule: alone(casting.jump), sends: listing.jump, heroOnly: true},
}

// These stand in for a family that is left out: in a later step, and in a spell that the game carries out.
var (
	following = family{rule: casting.strikeAll, sends: listing.nothing}
	custom    = family{rule: alone(casting.custom)}
)

// isCustom reports whether the game carries a spell out itself.
func isCustom(spell *rules.Spell) bool {
	return spell.Family == "" && spell.Strike == "" && len(spell.OneOf) == 0
}

// familyOf returns the row of a family, or nil.
func familyOf(name rules.Family) *family {
	if name == "" {
		return &following
	}
	if i := slices.IndexFunc(families, func(f family) bool { return f.name == name }); i >= 0 {
		return &families[i]
	}
	return nil
}

// striking makes the rule of a family that finds creatures and squares, and then strikes them.
func striking(find func(casting) reach) func(casting, reach) reach {
	return func(c casting, _ reach) reach { return c.strikeAll(find(c)) }
}

// alone makes the rule of a family that has no strike, and reaches nothing.
func alone(rule func(casting)) func(casting, reach) reach {
	return func(c casting, _ reach) reach {
		if c.happens() {
			rule(c)
		}
		return reach{}
	}
}

func (c casting) custom() {
	e := c.newSpecial(notice.SpellCustom, c.itself())
	if c.spell.dice != nil && c.settings().StatusExtras {
		e.N = max(e.N, 1)
	}
	act.Send(c.self(), e)
}

// exercise trains the caster, if that is the hero.
func (c casting) exercise(stat event.Stat) {
	if c.byHero() {
		c.Exercise(stat)
	}
}

// grade is the skill counted from 0 for restricted to 4 for expert.
func (c casting) grade() int { return act.If(c.skill == item.Restricted, 0, c.skill.Rank()+1) }
