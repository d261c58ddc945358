package play

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/lamp"
)

// This file gives the variants' verbs for lamps the form of a move.

func lampMove(l *lamp.Lamp, verb func(*item.Scene, *lamp.Lamp) (item.Result, error)) Move {
	return Move{l, func(s *item.Scene) (item.Result, error) { return verb(s, l) }}
}

func soak(l *lamp.Lamp) Move { return step(l, func(s *item.Scene) error { return nethack.Soak(s, l) }) }

func upgrade(l *lamp.Lamp, s *item.Scene, potion item.Item) (item.Result, error) {
	return nethack.Upgrade(s, l, potion)
}

func dipInAmnesia(l *lamp.Lamp, s *item.Scene, potion item.Item) (item.Result, error) {
	return nethack.DipInAmnesia(s, l, potion)
}

func tend(l *lamp.Lamp, s *item.Scene, site item.Site) error {
	return nethack.Tend(s, l, site)
}
