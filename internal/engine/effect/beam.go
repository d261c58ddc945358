package effect

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func (w *walk) beam() {
	for w.step() {
		m, met := w.creatureOn(w.at)
		if met {
			w.meet(m)
			if w.spell.Strike == rules.StrikeKnock && !w.Quirk(quirk.KnockSparesMonsters) {
				return
			}
			w.shorten(3)
		}
		if w.reachPile() {
			w.shorten(1)
		}
		if !w.passes(met) {
			return
		}
	}
}

// passes lets a beam work on a door or doorway, and reports whether it gets past the square.
func (w *walk) passes(occupied bool) bool {
	q, door := w.square(w.at), w.spell.strike.door
	if q == grid.Door && door != "" || q == grid.Doorway && door == ids.SpellDoorLocked && !occupied {
		w.here().Alter(door, 0)
		return w.spell.Strike == rules.StrikeForce
	}
	return grid.Open(q)
}

// reachPile lets a beam work on the items on its square, and reports whether any was affected.
func (w *walk) reachPile() bool {
	if !w.spell.strike.piles || len(w.Pile(w.at)) == 0 {
		return false
	}
	e := act.New[event.Belongings](ids.SpellPile)
	e.Strike, e.Blameless = w.spell.Strike, !w.byHero()
	return act.Send(w.On(nil, item.OnFloor(w.at, true)), e).Affected
}

func (w *walk) dig() {
	for w.step() {
		switch q := w.square(w.at); {
		case grid.Open(q):
		case q == grid.HardRock, q == grid.OffMap:
			return
		default:
			w.here().Alter(ids.SpellDig, 0)
			if w.Place.Is.Has(item.Maze) {
				return
			}
			w.shorten(act.If(q == grid.Rock, 1, 2))
		}
	}
}

// upward may bring a rock down from the ceiling.
func (w *walk) upward() {
	if w.Place.Is.Has(item.NoRockfall) {
		return
	}
	if w.spell.Strike == rules.StrikeDig || w.spell.Strike == rules.StrikeForce && !rng.OneIn(w.Dice, 3) {
		w.Tell(ids.SpellRockFalls)
		w.Hurt(shared.Soften(w.Act, rng.Die(w.Dice, act.If(w.Is(item.WearsHardHelmet), 2, 6))), event.RockDamage)
	}
}

func (w *walk) downward() {
	if w.spell.Strike == rules.StrikeDig {
		w.here().Alter(ids.SpellDigHole, 0)
	} else {
		w.reachPile()
	}
}
