package act

import "github.com/inkwick/inkwick/item"

// HeroNow returns the hero as the game has it now, for a call that leaves the scene as it is.
func HeroNow(s *item.Scene) item.Hero {
	if s.ReadHero != nil {
		return s.ReadHero()
	}
	return s.Hero
}
