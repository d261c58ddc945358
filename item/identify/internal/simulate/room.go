package simulate

import (
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
)

// Chart puts the hero in a small room if a scroll has a spell, which may need a map.
func Chart(s *item.Scene, kind item.Kind) {
	if s.Rules.Spell(item.Scroll.Of(kind)).IsZero() {
		return
	}
	const reach = 2
	center := s.Hero.At
	s.Square = func(at item.Point) item.Square {
		if at.Moves(center) > reach {
			return grid.Wall
		}
		return grid.Floor
	}
}
