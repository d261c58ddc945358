package main

import (
	"fmt"
	"maps"

	"github.com/inkwick/inkwick/item"
)

// An action is one of the things that the recordings measure.
type action struct {
	perform step

	// omit, if set, takes out of an outcome what the action's recordings do not show.
	omit func(*given, *outcome)
}

// A step calls the library.
type step func(*stage) error

// actions returns all of them by name.
func actions() map[string]action {
	all := map[string]action{}
	for _, topic := range []map[string]action{
		bookActions(), lampActions(), scrollActions(), fireActions(), spellActions(),
		writingActions(), shopActions(), nameActions(), generateActions(),
	} {
		maps.Copy(all, topic)
	}
	return all
}

// on is a step that needs the case's item to be a T.
func on[T item.Item](do func(*stage, T) error) step {
	return func(s *stage) error {
		it, err := as[T]("item", s.item)
		if err != nil {
			return err
		}
		return do(s, it)
	}
}

// with is a step that calls a method of the item with the case's tool.
func with[T, U item.Item](method func(T, *item.Scene, U) (item.Result, error)) step {
	return on(func(s *stage, it T) error {
		tool, err := as[U]("tool", s.tool)
		if err != nil {
			return err
		}
		return s.noteResult(method(it, &s.scene, tool))
	})
}

// move is a step that calls a method of the item which may take the hero's time.
func move[T item.Item](method func(T, *item.Scene) (item.Result, error)) step {
	return on(func(s *stage, it T) error { return s.noteResult(method(it, &s.scene)) })
}

// befall is a step that calls a method of the item which takes no time.
func befall[T item.Item](method func(T, *item.Scene) error) step {
	return on(func(s *stage, it T) error { return method(it, &s.scene) })
}

// wet is the step that exposes an item to water.
func wet(s *stage, it item.Wettable) error {
	if s.given.Place.Soaked {
		return it.Wet(&s.scene, item.Dipped)
	}
	return it.Wet(&s.scene, item.FellIn)
}

func as[T item.Item](field string, it item.Item) (T, error) {
	typed, ok := it.(T)
	switch {
	case it == nil:
		return typed, fmt.Errorf("%w: the action needs given.%s", item.ErrInvalid, field)
	case !ok:
		return typed, fmt.Errorf("%w: the action takes no %s as given.%s", item.ErrInvalid, it.Type().Class, field)
	}
	return typed, nil
}

// omitItem is for the questions about an item, whose recordings do not repeat it.
func omitItem(_ *given, then *outcome) { then.Item = optional[*itemRecord]{} }
