package play

import (
	"slices"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
)

// Adopt makes the prepared move act on the monsters and squares of a game that has taken over the
// scene. It returns false if the game has no monster that suits the move.
func (w *World) Adopt() bool {
	for _, adopt := range w.adopters {
		if !adopt() {
			return false
		}
	}
	return true
}

// anchor has [World.Adopt] keep a square of the move's as far from the game's hero as it was from the
// world's. If that is off the game's map, it becomes the hero's square.
func (w *World) anchor(at *item.Point) {
	w.onAdopt(func() {
		s := w.Scene
		if *at = s.Hero.At.Add(at.Sub(sample.Center)); s.Square != nil && s.Square(*at) == "" {
			*at = s.Hero.At
		}
	})
}

// standIn has [World.Adopt] replace a monster of the move's with one of the game's, the one on the same
// square if it can. If held is not nil, that one must carry it.
func (w *World) standIn(m *item.Monster, held item.Item) {
	w.adopters = append(w.adopters, func() bool {
		if w.Scene.Monsters == nil {
			return false
		}
		suited := slices.DeleteFunc(slices.Clone(w.Scene.Monsters(nil)), func(own item.Monster) bool {
			return held != nil && !slices.Contains(own.Pack, held)
		})
		if len(suited) == 0 {
			return false
		}
		*m = suited[max(slices.IndexFunc(suited, func(own item.Monster) bool { return own.At == m.At }), 0)]
		return true
	})
}

// onAdopt has [World.Adopt] call update, after all that was asked of it before.
func (w *World) onAdopt(update func()) {
	w.adopters = append(w.adopters, func() bool {
		update()
		return true
	})
}
