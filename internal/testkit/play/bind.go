package play

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
)

// These give every signature of the library the one of [Move.Run].

func step(it item.Item, f func(*item.Scene) error) Move {
	return Move{it, func(s *item.Scene) (item.Result, error) { return item.Result{}, f(s) }}
}

// ask keeps nothing of what f returns but, as [item.Result.Made], an item or the last of several.
func ask[R any](it item.Item, f func(*item.Scene) (R, error)) Move {
	var value R // out here, so that running the move allocates only what f does
	return Move{it, func(s *item.Scene) (result item.Result, err error) {
		value, err = f(s)
		switch made := any(&value).(type) {
		case item.Item:
			result.Made = made
		case *item.Item:
			result.Made = *made
		case *loot.Find:
			result.Made = made.Item
		case *[]item.Item:
			if n := len(*made); n > 0 {
				result.Made = (*made)[n-1]
			}
		}
		return result, err
	}}
}

func doWith[A any](f func(*item.Scene, A) error, arg A) Move {
	return step(nil, func(s *item.Scene) error { return f(s, arg) })
}

func callWith[A, R any](f func(*item.Scene, A) (R, error), arg A) Move {
	return ask(nil, func(s *item.Scene) (R, error) { return f(s, arg) })
}

func moveWith[I item.Item, A any](it I, method func(I, *item.Scene, A) (item.Result, error), arg A) Move {
	return Move{it, func(s *item.Scene) (item.Result, error) { return method(it, s, arg) }}
}

func stepWith[I item.Item, A any](it I, method func(I, *item.Scene, A) error, arg A) Move {
	return step(it, func(s *item.Scene) error { return method(it, s, arg) })
}

func askWith[I item.Item, A, R any](it I, method func(I, *item.Scene, A) (R, error), arg A) Move {
	return ask(it, func(s *item.Scene) (R, error) { return method(it, s, arg) })
}
