package spell

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// This file is what a failing memory does to a casting.

func (c casting) warnOfFading(memory int) {
	if memory == item.Forever || c.Rules.Books.LastingSpells {
		return
	}
	warnings := [...]notice.ID{ids.SpellFading, ids.SpellFadingDim, ids.SpellFadingHard, ids.SpellFadingLast}
	limits := c.Rules.Casting.FadeWarnings
	for degree := min(len(limits), len(warnings)); degree > 0; degree-- {
		if memory <= limits[degree-1] {
			c.TellCount(warnings[degree-1], degree)
			return
		}
	}
}

// lapse is what comes of trying a forgotten spell.
func (c casting) lapse() item.Result {
	c.Tell(notice.SpellForgotten)
	switch column := rng.Draw(c.Dice, 10); {
	case column < 4:
		c.daze(notice.Confuse, 3)
	case column < 7:
		c.daze(notice.Confuse, 2)
		c.daze(ids.Stun, 1)
	case column < 9:
		c.daze(ids.Stun, 2)
		c.daze(notice.Confuse, 1)
	default:
		c.daze(ids.Stun, 3)
	}
	switch c.Rules.Casting.Lapse {
	case variant.LapseInstant:
		return act.Free(notice.SpellForgotten)
	case variant.LapseSlow:
	default:
		if cost := c.plainCost(); cost > 0 {
			c.Spend(ids.SpellEnergy, rng.Die(c.Dice, cost))
		}
	}
	return act.Spent(notice.SpellForgotten)
}

// daze confuses or stuns the hero, for longer if the spell is of a high level.
func (c casting) daze(id notice.ID, units int) {
	e := act.New[event.Afflict](id)
	e.Turns = units * (c.row.Level + 1)
	e.N, e.Replace = e.Turns, c.Rules.Casting.Lapse == variant.LapseInstant
	act.Send(c.Act, e)
}
