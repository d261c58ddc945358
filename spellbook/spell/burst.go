package spell

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// burstRange is the most moves from the hero to the center of a burst.
const burstRange = 10

// bursts reports whether the hero's skill turns the ray into several explosions.
func (c casting) bursts() bool {
	return c.improved() && c.row.Improvement == rules.Explosions && (c.element() == event.FireDamage || c.element() == event.ColdDamage)
}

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
			c.strike().hero(c, onPurpose)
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
	ask := act.New[event.PickPoint](notice.AskBurst)
	ask.MaxMoves = burstRange
	switch p := act.Ask(c.At(c.Hero.At), ask).Point; {
	case p == nil:
	case p.DistanceSquared(c.Hero.At) > 2*burstRange*burstRange || p.Moves(c.Hero.At) > burstRange:
		c.Tell(ids.SpellTooFar)
	case c.Is(item.Swallowed):
		c.Abuse(event.Wis)
		return c.Hero.At, true
	case !c.Fits(notice.QueryAim, *p):
		c.Tell(ids.SpellUnfit)
	case c.Quirk(quirk.BurstPassesWalls):
		return *p, true
	default:
		return c.lastClear(*p), true
	}
	return item.Point{}, false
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

func (c casting) explode(id notice.ID, at item.Point, strength int) {
	e := act.New[event.Explode](id)
	e.Damage, e.Type = min(strength, fire.MaxStrength), c.element()
	e.N = e.Damage
	act.Send(c.At(at), e)
}
