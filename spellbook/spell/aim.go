package spell

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// maxRange is that of the longest beam or ray.
const maxRange = 1000

// compass has the eight directions, clockwise from west.
var compass = [8]item.Point{{X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}}

func (c casting) isRay() bool { return c.spell.Family == rules.FamilyRay }

// aim sends a beam or a ray on its way.
func (c casting) aim() {
	if c.bursts() {
		c.burst()
		return
	}
	zap := act.New[event.Zap](act.If(c.isRay(), ids.SpellRay, ids.SpellBeam))
	zap.Direction, zap.Slope = c.askDirection()
	if zap.Slope == "" && zap.Direction == (item.Point{}) {
		c.strike().hero(c, onPurpose)
		return
	}
	c.Exercise(event.Wis)
	switch {
	case c.isRay():
		squares := c.roll(cmp.Or(c.spell.Range, "d7+6"))
		zap.Range = act.If(zap.Slope == "", min(squares, maxRange), 1)
	case zap.Slope == "":
		zap.Range = min(c.roll(cmp.Or(c.spell.Range, "d8+5")), maxRange)
	}
	if c.spell.Strike == rules.StrikeFireball {
		zap.Strength = min(c.roll(c.dice()), fire.MaxStrength)
	}
	act.Send(c.Act, zap)
}

func (c casting) askDirection() (item.Point, event.Slope) {
	switch answer := act.Ask(c.Act, act.New[event.PickDirection](notice.AskDirection)); {
	case answer.Slope != "":
		return item.Point{}, answer.Slope
	case answer.Direction == nil:
		c.Tell(ids.SpellReleased)
		return c.Hero.Facing, ""
	case c.Is(item.Stunned):
		return compass[rng.Draw(c.Dice, len(compass))], ""
	default:
		return *answer.Direction, ""
	}
}

func (c casting) chain() {
	if !c.Is(item.Swallowed) {
		act.Send(c.Act, act.New[event.Zap](ids.SpellChain))
	}
}
