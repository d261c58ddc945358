package spell

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func (w *walk) ray() {
	for !w.Dead() && w.step() {
		q := w.square(w.at)
		if impassable(q) {
			w.bounce(q)
			continue
		}
		if q == Door {
			w.meetDoor()
		}
		w.meetCreature()
		if q == Door {
			return
		}
		if q == Wall {
			w.bounce(q)
		}
	}
}

func (w *walk) meetDoor() {
	if door := w.strike().door; door != "" {
		w.here().Alter(door, 0)
	} else {
		w.here().Tell(ids.SpellDoor)
	}
}

func (w *walk) meetCreature() {
	outcome := notice.SpellMisses
	if w.at == w.Hero.At {
		outcome = w.reachHero()
	} else if m := w.MonsterOn(w.at); m != nil {
		outcome = w.reach(m)
	}
	if outcome != notice.SpellMisses {
		w.left -= 2
	}
	if outcome == notice.SpellReflect {
		w.heading = reverse(w.heading)
	}
}

func reverse(p item.Point) item.Point { return item.Point{X: -p.X, Y: -p.Y} }

func (w *walk) bounce(off Square) {
	w.left--
	if w.heading.X == 0 || w.heading.Y == 0 || rng.OneIn(w.Dice, w.smoothness(off)) {
		w.heading = reverse(w.heading)
	} else {
		w.heading = w.glance()
	}
	w.trail(ids.SpellBounce)
}

// smoothness returns n for a surface that sends one diagonal ray in n straight back.
func (w *walk) smoothness(of Square) int {
	switch {
	case w.Quirk(quirk.EvenBounces), of == Wall && w.Place.Is.Has(item.Mines):
		return 20
	case of == Wall:
		return 75
	}
	return 10
}

// glance returns the heading in which a diagonal ray leaves a surface.
func (w *walk) glance() item.Point {
	free := func(side, heading item.Point) bool {
		q := w.square(w.at.Sub(side))
		return q == Floor || open(q) && !solid(w.square(w.at.Add(heading)))
	}
	flippedY, flippedX := item.Point{X: w.heading.X, Y: -w.heading.Y}, item.Point{X: -w.heading.X, Y: w.heading.Y}
	switch y, x := free(item.Point{Y: w.heading.Y}, flippedY), free(item.Point{X: w.heading.X}, flippedX); {
	case y && x:
		return act.If(rng.OneIn(w.Dice, 2), flippedY, flippedX)
	case y:
		return flippedY
	case x:
		return flippedX
	}
	return reverse(w.heading)
}

func (w *walk) fireball(strength int) {
	for w.step() {
		q := w.square(w.at)
		if !impassable(q) && w.MonsterOn(w.at) != nil {
			break
		}
		if !open(q) {
			w.at = w.at.Sub(w.heading)
			break
		}
	}
	w.explode(ids.SpellExplodeRay, w.at, strength)
}
