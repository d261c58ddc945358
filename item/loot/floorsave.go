package loot

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/save"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Restore finishes decoding a floor that has items of a game's own Go types, which are invalid until then. Pass an
// example of each type, such as &Sword{}. After an error, nothing has changed.
func (f *Floor) Restore(examples ...item.Item) error {
	if f == nil {
		return errNilFloor
	}
	piles := f.saved()
	for i, pile := range piles {
		items, err := save.Unseal(pile.Items, examples)
		if err != nil {
			return fmt.Errorf("the pile at %v: %w", pile.At, err)
		}
		piles[i].Items = items
	}
	f.replace(piles)
	return nil
}

// Validate returns an error for the first item that is impossible under the rules.
func (f *Floor) Validate(r *rules.Ruleset) error {
	for at, pile := range f.All() {
		if err := pile.Validate(r); err != nil {
			return fmt.Errorf("the pile at %v: %w", at, err)
		}
	}
	return nil
}

// MarshalJSON implements [encoding/json.Marshaler].
func (f Floor) MarshalJSON() ([]byte, error) { return save.EncodeFloor(f.saved()) }

// UnmarshalJSON implements [encoding/json.Unmarshaler]. It replaces every pile, unless there is an error.
func (f *Floor) UnmarshalJSON(data []byte) error {
	if f == nil {
		return errNilFloor
	}
	piles, err := save.DecodeFloor(data)
	if err == nil {
		f.replace(piles)
	}
	return err
}

// GobEncode implements [encoding/gob.GobEncoder].
func (f Floor) GobEncode() ([]byte, error) { return f.MarshalJSON() }

// GobDecode implements [encoding/gob.GobDecoder].
func (f *Floor) GobDecode(data []byte) error { return f.UnmarshalJSON(data) }

func (f *Floor) saved() (piles []save.Pile) {
	for at, pile := range f.All() {
		piles = append(piles, save.Pile{At: at, Items: pile})
	}
	return piles
}

func (f *Floor) replace(piles []save.Pile) {
	*f = Floor{}
	for _, pile := range slices.Backward(piles) {
		for _, it := range slices.Backward(pile.Items) {
			f.Put(pile.At, it)
		}
	}
}

func isSealed(it item.Item) bool {
	_, sealed := it.(*save.Sealed)
	return sealed
}
