package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// compass has the eight directions, clockwise from west.
var compass = [8]item.Point{{X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}}

func (c casting) isRay() bool { return c.spell.Family == rules.FamilyRay }

// zap sends a beam or a ray on its way.
func (c casting) zap(reach) reach {
	if c.bursts() {
		c.burst()
		return reach{}
	}
	zap := act.New[event.Zap](act.If(c.isRay(), ids.SpellRay, ids.SpellBeam))
	zap.Direction, zap.Slope = c.direction()
	if zap.Slope == "" && zap.Direction == (item.Point{}) {
		return c.strikeAll(c.itself())
	}
	c.exercise(event.Wis)
	switch {
	case c.isRay():
		squares := c.roll(c.spell.length)
		zap.Range = act.If(zap.Slope == "", min(squares, rules.MaxRange), 1)
	case zap.Slope == "":
		zap.Range = min(c.roll(c.spell.length), rules.MaxRange)
	}
	if c.spell.Strike == rules.StrikeFireball {
		zap.Strength = min(c.roll(c.spell.dice), blaze.MaxStrength)
	}
	return c.launch(zap)
}

// direction returns the aim that was taken, or else asks for one.
func (c casting) direction() (item.Point, event.Slope) {
	direction, slope := &c.aim.direction, c.aim.slope
	if !c.aim.taken {
		answer := act.Ask(c.self(), act.New[event.PickDirection](notice.AskDirection))
		direction, slope = answer.Direction, answer.Slope
	}
	switch {
	case slope != "":
		return item.Point{}, slope
	case direction == nil:
		c.Tell(ids.SpellReleased)
		return c.Hero.Facing, ""
	case c.casterIs(item.Stunned) && c.settings().StunHinders:
		return compass[rng.Draw(c.Dice, len(compass))], ""
	}
	return *direction, ""
}

func (c casting) chain(reach) reach {
	if c.inside() {
		return reach{}
	}
	return c.launch(act.New[event.Zap](ids.SpellChain))
}

// launch walks a zap over the map. Without a map it is the game's to walk, and nobody knows whom it reaches.
func (c casting) launch(zap event.Zap) reach {
	if c.terrain != nil {
		return c.walk(&zap, c.origin())
	}
	zap.Step = c.spell.Spell
	act.Send(c.self().With(c.item), zap)
	return reach{}
}

func (l listing) zap() []table.Send {
	return slices.Concat(
		table.Needs(notice.AskDirection, act.If(l.Family == rules.FamilyRay, ids.SpellRay, ids.SpellBeam)),
		table.May(notice.AskTarget, ids.SpellPath, ids.SpellBounce, ids.SpellPile), table.Only(l.Bursts, l.burst()))
}

func (listing) chain() []table.Send {
	return slices.Concat(table.Needs(ids.SpellChain), table.May(ids.SpellPath))
}
