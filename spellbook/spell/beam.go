package spell

import (
	"github.com/inkwick/inkwick/internal/engine/act"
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
		m := w.MonsterOn(w.at)
		if m != nil {
			w.reach(m)
			if w.spell.Strike == rules.StrikeKnock && !w.Quirk(quirk.KnockSparesMonsters) {
				return
			}
			w.left -= 3
		}
		if w.reachPile() {
			w.left--
		}
		if !w.passes(m != nil) {
			return
		}
	}
}

// passes lets a beam work on a door or doorway, and reports whether it gets past the square.
func (w *walk) passes(occupied bool) bool {
	q, door := w.square(w.at), w.strike().door
	if q == Door && door != "" || q == Doorway && door == ids.SpellDoorLocked && !occupied {
		w.here().Alter(door, 0)
		return w.spell.Strike == rules.StrikeForce
	}
	return open(q)
}

// reachPile lets a beam work on the items on its square, and reports whether any was affected.
func (w *walk) reachPile() bool {
	if !w.strike().piles || len(w.Pile(w.at)) == 0 {
		return false
	}
	e := act.New[event.Belongings](ids.SpellPile)
	e.Strike = w.spell.Strike
	return act.Send(w.On(nil, item.OnFloor(w.at, true)), e).Affected
}

func (w *walk) dig() {
	for w.step() {
		switch q := w.square(w.at); {
		case open(q):
		case q == Undiggable:
			return
		default:
			w.here().Alter(ids.SpellDig, 0)
			if w.Place.Is.Has(item.Maze) {
				return
			}
			w.left -= act.If(q == Rock, 1, 2)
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
