package save

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Pile is the items on one square, from the top down.
type Pile struct {
	At    item.Point
	Items []item.Item
}

// savedPile is a Pile in JSON. Its pointers tell a missing coordinate from 0.
type savedPile struct {
	X     *int    `json:"x"`
	Y     *int    `json:"y"`
	Items []entry `json:"items"`
}

// Sealed stands for a decoded item of a game's own type, until [Unseal] is told the type.
type Sealed struct {
	item.State
	saved entry
}

// Type returns the zero Type, since only the game's own type knows better.
func (*Sealed) Type() item.Type { return item.Type{} }

// Validate always returns an error.
func (s *Sealed) Validate(*rules.Ruleset) error {
	return fmt.Errorf("%w: an item of the game's type %.60q is not restored: pass an example of it to Floor.Restore",
		item.ErrUnknownKind, s.saved.ownName())
}

// ownName returns the name of the game's own type that an entry has, or "".
func (e entry) ownName() string {
	for key := range e {
		if name, own := strings.CutPrefix(key, ownPrefix); own && len(e) == 1 {
			return name
		}
	}
	return ""
}

// Unseal returns the items, with each that is [Sealed] decoded as the type of one of the examples.
func Unseal(items, examples []item.Item) ([]item.Item, error) {
	own, err := typesOf(examples)
	if err != nil {
		return nil, err
	}
	opened := make([]item.Item, len(items))
	for i, it := range items {
		if sealed, ok := it.(*Sealed); ok {
			if it, err = sealed.saved.item(own, nil); err != nil {
				return nil, err
			}
			if it.Common() == nil {
				return nil, fmt.Errorf("%w: a %T has no State when it is restored", item.ErrInvalid, it)
			}
		}
		opened[i] = it
	}
	return opened, nil
}

// EncodeFloor returns the document of a level's piles, whose items may be of any type.
func EncodeFloor(piles []Pile) ([]byte, error) {
	var all []item.Item
	for _, pile := range piles {
		all = append(all, pile.Items...)
	}
	own, err := typesOf(all)
	if err != nil {
		return nil, err
	}
	saved := make([]savedPile, len(piles))
	for i, pile := range piles {
		saved[i] = savedPile{X: &pile.At.X, Y: &pile.At.Y, Items: make([]entry, len(pile.Items))}
		for j, it := range pile.Items {
			if sealed, ok := it.(*Sealed); ok {
				saved[i].Items[j] = sealed.saved
			} else if saved[i].Items[j], err = encode(it, own, nil); err != nil {
				return nil, fmt.Errorf("the pile at %v: %w", pile.At, err)
			}
		}
	}
	return json.Marshal(saved)
}

// DecodeFloor is the inverse of [EncodeFloor], but returns the items of a game's own types as [Sealed].
func DecodeFloor(document []byte) ([]Pile, error) {
	var saved []savedPile
	if err := decode(document, &saved); err != nil {
		return nil, err
	}
	piles := make([]Pile, len(saved))
	for i, pile := range saved {
		if pile.X == nil || pile.Y == nil {
			return nil, fmt.Errorf(`%w: pile %d lacks its "x" or "y"`, item.ErrInvalid, i)
		}
		piles[i].At = item.Point{X: *pile.X, Y: *pile.Y}
		for _, e := range pile.Items {
			it, err := e.itemOrSealed()
			if err != nil {
				return nil, fmt.Errorf("the pile at %v: %w", piles[i].At, err)
			}
			piles[i].Items = append(piles[i].Items, it)
		}
	}
	return piles, nil
}

func (e entry) itemOrSealed() (item.Item, error) {
	if e.ownName() != "" {
		return &Sealed{saved: e}, nil
	}
	return e.item(nil, nil)
}
