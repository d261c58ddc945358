package main

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func generateActions() map[string]action {
	return map[string]action{
		"generate.item":    {perform: on(generateItem)},
		"generate.shuffle": {perform: shuffle},
	}
}

func generateItem(s *stage, wanted item.Item) error {
	made, err := makeItem(&s.scene, wanted.Type(), s.given.Place.NoNovel)
	if err == nil {
		s.then.Item = present(recordNew(made))
	}
	return err
}

// makeItem makes an item of that type, or a random one of its class if it has no kind.
func makeItem(scene *item.Scene, t item.Type, noNovel bool) (item.Item, error) {
	switch {
	case t == item.Book.Of("") && noNovel:
		return pointer(spellbook.RandomNoNovel(scene))
	case t == item.Book.Of(""):
		return pointer(spellbook.Random(scene))
	case t == item.Scroll.Of(""):
		return pointer(scroll.Random(scene))
	case t.Class == item.Book:
		return pointer(spellbook.New(scene, t.Kind))
	case t.Class == item.Scroll:
		return pointer(scroll.New(scene, t.Kind))
	case t.Class == item.Lamp:
		return pointer(lamp.New(scene, t.Kind))
	case t.Class == item.Marker:
		return pointer(marker.New(scene))
	}
	return nil, fmt.Errorf("%w: the library makes no %s", item.ErrInvalid, t.Class)
}

func pointer[T any](value T, err error) (*T, error) { return &value, err }

func shuffle(s *stage) error {
	err := s.scene.Deal()
	s.then.Value = present(s.scene.Looks)
	return err
}
