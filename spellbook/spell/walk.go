package spell

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Walk follows a beam, a ray or chain lightning over the game's map. The host calls it when it gets an
// [event.Zap]. The function square returns the kind of any square, including those off the map. The
// monsters come from [item.Scene.Monsters].
//
// Walk sends an [event.Trail] for each square that the spell enters, so that the game can draw it. It
// strikes each creature on the way as [Hit] does. A monster that the host reports dead is gone for the
// rest of the casting.
//
//   - A beam goes straight until a wall or a shut door stops it. Each monster costs it 3 squares of range.
//     Force breaks doors, knock unlocks them and wizard lock locks them. Dig tunnels through rock.
//   - A ray bounces off walls, and may come back at the hero. Each hit costs it 2 squares, and each bounce
//     1. A shut door stops it, and cold shatters that door. A fireball explodes at the first obstacle.
//   - Chain lightning spreads two squares in every direction, and further from each monster that it hurts.
//     It avoids the hero and peaceful monsters.
//
// A spell that the hero casts from inside a monster strikes only that monster.
//
// Walk returns [item.ErrInvalid] if the event is not one that a spell could send, such as one with a
// range above 1000. It returns [item.ErrAnswer] if square returns an unknown kind, which counts as [Undiggable].
func Walk(s *item.Scene, zap *event.Zap, square func(item.Point) Square) error {
	return act.Alone(s, func(a act.Act) {
		if zap == nil || square == nil {
			a.Report(fmt.Errorf("%w: a walk needs an event and a map", item.ErrInvalid))
			return
		}
		c, ok := find(a, zap.About.Kind)
		if !ok || a.Refuse(c.checkZap(zap)) {
			return
		}
		w := walk{casting: c, terrain: square, start: s.Hero.At, at: s.Hero.At, heading: zap.Direction, left: zap.Range}
		w.run(zap.Slope, zap.Strength)
	})
}

func (c casting) checkZap(zap *event.Zap) error {
	aimed := zap.Direction != item.Point{}
	switch {
	case !c.travels():
		return fmt.Errorf("%w: the spell %q does not cross the map", item.ErrInvalid, c.row.Kind)
	case zap.Range < 0 || zap.Range > maxRange || zap.Strength < 0:
		return fmt.Errorf("%w: a spell of range %d and strength %d", item.ErrInvalid, zap.Range, zap.Strength)
	case c.spell.Family == rules.FamilyChain:
	case zap.Slope == "" && !slices.Contains(compass[:], zap.Direction),
		zap.Slope != "" && (aimed || zap.Slope != event.Up && zap.Slope != event.Down):
		return fmt.Errorf("%w: a spell with direction %v and slope %q", item.ErrInvalid, zap.Direction, zap.Slope)
	}
	return nil
}

// A walk is a spell on its way.
type walk struct {
	casting
	terrain            func(item.Point) Square
	start, at, heading item.Point
	left               int // the range that remains
}

func (w *walk) run(slope event.Slope, strength int) {
	switch {
	case w.Is(item.Swallowed):
		w.inside(strength)
	case w.spell.Family == rules.FamilyChain:
		w.spread()
	case w.spell.Strike == rules.StrikeFireball:
		w.fireball(strength)
	case slope == event.Up && (!w.isRay() || w.spell.Strike == rules.StrikeDig):
		w.upward()
	case slope == event.Down && (!w.isRay() || w.spell.Strike == rules.StrikeDig):
		w.downward()
	case w.spell.Strike == rules.StrikeDig:
		w.dig()
	case w.isRay():
		w.ray()
	default:
		w.beam()
	}
}

// inside is a spell that is cast by a swallowed hero.
func (w *walk) inside(strength int) {
	if w.spell.Strike == rules.StrikeFireball {
		w.explode(ids.SpellExplodeRay, w.at, strength)
	} else if engulfer := w.MonsterOn(w.at); engulfer != nil && w.strike().monster != nil {
		w.land(engulfer)
	}
}

func (w *walk) square(p item.Point) Square {
	switch q := w.terrain(p); {
	case p == w.start && !open(q):
		return Floor
	case open(q), q == Door, q == Wall, impassable(q):
		return q
	default:
		w.Report(fmt.Errorf("%w: the map has %q at %v", item.ErrAnswer, q, p))
		return Undiggable
	}
}

// step moves on by one square, and reports whether there was any range left for that.
func (w *walk) step() bool {
	if w.left <= 0 {
		return false
	}
	w.left--
	w.at = w.at.Add(w.heading)
	w.trail(ids.SpellPath)
	return true
}

func (w *walk) trail(id notice.ID) {
	e := act.New[event.Trail](id)
	e.Direction = w.heading
	act.Send(w.here(), e)
}

// here returns the view from the square that the spell has reached.
func (w *walk) here() act.Act { return w.At(w.at) }
