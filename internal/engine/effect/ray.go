package effect

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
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
		if q == grid.Door {
			w.meetDoor()
		}
		w.meetCreature()
		if q == grid.Door {
			return
		}
		if q == grid.Wall {
			w.bounce(q)
		}
	}
}

func (w *walk) meetDoor() {
	if door := w.spell.strike.door; door != "" {
		w.here().Alter(door, 0)
	} else {
		w.witnessed(w.at.Sub(w.heading)).At(w.at).Tell(ids.SpellDoor)
	}
}

func (w *walk) meetCreature() {
	outcome := notice.SpellMisses
	if w.at == w.Hero.At {
		outcome = w.meet(nil)
	} else if m, met := w.creatureOn(w.at); met {
		outcome = w.meet(m)
	}
	if outcome != notice.SpellMisses {
		w.shorten(2)
	}
	if outcome == ids.SpellReflect {
		w.turn(reverse(w.heading))
	}
}

func reverse(p item.Point) item.Point { return item.Point{X: -p.X, Y: -p.Y} }

func (w *walk) bounce(off item.Square) {
	w.shorten(1)
	from := w.at.Sub(w.heading)
	if w.heading.X == 0 || w.heading.Y == 0 || rng.OneIn(w.Dice, w.smoothness(off)) {
		w.turn(reverse(w.heading))
	} else {
		w.turn(w.glance())
	}
	w.trail(w.witnessed(from), ids.SpellBounce, act.If(off == grid.OffMap, from, w.at))
}

// witnessed returns the view of what a ray meets, which goes unnoticed if the square before it is out of sight.
func (w *walk) witnessed(before item.Point) act.Act {
	if w.OutOfSight(before) {
		return w.Noticed(false)
	}
	return w.Act
}

// smoothness returns n for a surface that sends one diagonal ray in n straight back.
func (w *walk) smoothness(of item.Square) int {
	switch {
	case w.Quirk(quirk.EvenBounces), of == grid.Wall && w.Place.Is.Has(item.Mines):
		return 20
	case of == grid.Wall:
		return 75
	}
	return 10
}

// glance returns the heading in which a diagonal ray leaves a surface.
func (w *walk) glance() item.Point {
	free := func(side, heading item.Point) bool {
		q := w.square(w.at.Sub(side))
		return q == grid.Floor || grid.Open(q) && !solid(w.square(w.at.Add(heading)))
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
		if _, met := w.creatureOn(w.at); met && !impassable(q) {
			break
		}
		if !grid.Open(q) {
			w.at = w.at.Sub(w.heading)
			break
		}
	}
	w.explode(ids.SpellExplodeRay, w.at, strength)
}

func solid(q item.Square) bool { return !grid.Open(q) && q != grid.Door }

// impassable reports whether a ray cannot enter the square at all.
func impassable(q item.Square) bool { return solid(q) && q != grid.Wall }
