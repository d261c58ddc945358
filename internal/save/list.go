package save

import (
	"encoding/json"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// EncodeList writes a list of items of the library's types. It checks them against no ruleset.
func EncodeList(items []item.Item) ([]byte, error) {
	entries, err := entriesOf(items, nil, nil)
	if err != nil {
		return nil, err
	}
	return json.Marshal(entries)
}

// DecodeList is the inverse of [EncodeList].
func DecodeList(data []byte) ([]item.Item, error) {
	var entries []entry
	if err := decode(data, &entries); err != nil {
		return nil, err
	}
	return unpack(entries, nil, nil)
}

// EachItem calls do for each item, up to the first that is nil or gives an error. The error names the item's place.
func EachItem(items []item.Item, do func(item.Item) error) error {
	for i, it := range items {
		if act.IsNil(it) {
			return fmt.Errorf("pack[%d]: %w", i, act.ErrNilItem)
		}
		if err := do(it); err != nil {
			return fmt.Errorf("pack[%d]: %w", i, err)
		}
	}
	return nil
}
