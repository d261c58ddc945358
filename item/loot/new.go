package loot

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// New makes a *[spellbook.Book], *[scroll.Scroll], *[lamp.Lamp] or *[marker.Marker], or *[item.Gear] for a class of
// the game's own. If the type has no Kind, New chooses one that is found at the scene's depth, or returns
// [item.ErrUnsupported] if there is none.
func New(s *item.Scene, t item.Type) (item.Item, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	if own := s.Rules.Class(t.Class); own != nil {
		return newGear(s, own, t.Kind)
	}
	switch random := t.Kind == ""; {
	case t.Class == item.Book && random:
		return made(spellbook.Random(s))
	case t.Class == item.Book:
		return made(spellbook.New(s, t.Kind))
	case t.Class == item.Scroll && random:
		return made(scroll.Random(s))
	case t.Class == item.Scroll:
		return made(scroll.New(s, t.Kind))
	case t.Class == item.Lamp && random:
		return made(lamp.Random(s))
	case t.Class == item.Lamp:
		return made(lamp.New(s, t.Kind))
	case t.Class == item.Marker && random && !shared.FoundAt(&s.Rules.Writing.Marker, s.Place.Depth):
		return nil, shared.NoneFound(s, t.Class)
	case t.Class == item.Marker && (random || s.Rules.Find(t) != nil):
		return made(marker.New(s))
	case t.Class != item.Marker:
		return nil, fmt.Errorf("%w: the library makes no %s", item.ErrUnknownKind, t)
	}
	return nil, act.UnknownKind(s.Rules, t)
}

// made turns a class's value into an item.
func made[T any, P interface {
	*T
	item.Item
}](value T, err error) (item.Item, error) {
	if err != nil {
		return nil, err
	}
	return P(&value), nil
}
