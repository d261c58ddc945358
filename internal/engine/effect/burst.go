package effect

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// burstRange is the most moves from the hero to the center of a burst.
const burstRange = 10

// bursts reports whether the hero's skill turns the ray into several explosions.
func (c casting) bursts() bool { return c.spell.Bursts && c.improved && c.byHero() }

func (c casting) burst() {
	if c.Is(item.Underwater) || c.Place.Is.Has(item.WaterPlane) {
		c.Tell(ids.SpellBlocked)
		return
	}
	center, ok := c.pickCenter()
	if !ok {
		return
	}
	spot := center
	for range 2 + rng.Draw(c.Dice, 8) {
		if c.Is(item.Swallowed) {
			c.land(nil, onPurpose)
		} else {
			c.explode(ids.SpellExplodeBurst, spot, c.boost(c.Hero.Level/2+1))
		}
		dx := rng.Draw(c.Dice, 3) - 1
		dy := rng.Draw(c.Dice, 3) - 1
		if spot = center.Add(item.Point{X: dx, Y: dy}); !c.Fits(notice.QueryScatter, spot) {
			spot = center
		}
	}
}

func (c casting) pickCenter() (center item.Point, ok bool) {
	p, picked := c.pickSquare()
	if !picked {
		return p, false
	}
	switch fault := c.faultOfCenter(p); {
	case fault != "":
		c.Tell(fault)
		return p, false
	case c.Is(item.Swallowed):
		c.Abuse(event.Wis)
		return c.Hero.At, true
	case c.Quirk(quirk.BurstPassesWalls):
		return p, true
	}
	return c.lastClear(p), true
}

func (c casting) faultOfCenter(p item.Point) notice.ID {
	switch {
	case p.Moves(c.Hero.At) > burstRange:
		return ids.SpellTooFar
	case !c.Is(item.Swallowed) && !c.Fits(notice.QueryAim, p):
		return ids.SpellUnfit
	}
	return ""
}

// lastClear follows the line from the hero to a square, and stops before the first obstacle.
func (c casting) lastClear(target item.Point) item.Point {
	start := c.Hero.At
	offset, steps := target.Sub(start), target.Moves(start)
	// part returns step/steps of n, rounded to the nearest and a half towards the hero.
	part := func(n, step int) int { return cmp.Compare(n, 0) * ((2*step*max(n, -n) + steps - 1) / (2 * steps)) }
	last := start
	for step := 1; step <= steps; step++ {
		next := start.Add(item.Point{X: part(offset.X, step), Y: part(offset.Y, step)})
		if !c.Fits(notice.QueryClear, next) {
			break
		}
		last = next
	}
	return last
}

func (l listing) burst() []table.Send {
	cold := l.Strike == rules.StrikeCold
	return slices.Concat(
		table.Needs(notice.AskBurst, ids.SpellExplodeBurst), table.May(notice.QueryAim, notice.QueryClear, notice.QueryScatter),
		table.Only(!cold, blaze.Sends()),
		table.Only(cold, table.Needs(ids.ColdTerrain, ids.ColdCaught, ids.FireNoise), table.May(ids.ColdSlow), optional(blaze.Sends())))
}
