package loot

import (
	"encoding/json"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Pack is a list of items, such as the hero's inventory, a pile on the floor or the contents of a
// chest. Its methods pick items up, use them and drop them.
//
// A Pack can be saved with encoding/json or encoding/gob, and gob needs no types registered. In JSON
// each item is an object with one key, which is "book", "scroll", "lamp", "marker" or "gear":
//
//	[{"book": {"kind": "dig", "reads": 1}}, {"lamp": {"kind": "oil lamp", "fuel": 90}}]
//
// Encoding writes an item that is listed twice only once. It refuses text that is not valid UTF-8.
// It also refuses an item of a game's own Go type: put those in a [Save], which can restore them.
// Decoding does not check the items against a ruleset, so call [Pack.Validate] after it.
//
// Do not embed a Pack in a struct. Its encoding methods would then save the items alone, and none of
// the struct's other fields.
type Pack []item.Item

// Validate returns an error for the first item that is nil, or that is impossible under the rules.
func (p Pack) Validate(r *rules.Ruleset) error {
	if r == nil {
		return act.ErrNilRules
	}
	return eachItem(p, func(it item.Item) error { return it.Validate(r) })
}

// MarshalJSON implements [json.Marshaler].
func (p Pack) MarshalJSON() ([]byte, error) {
	entries, err := p.entries(nil, nil)
	if err != nil {
		return nil, err
	}
	return json.Marshal(entries)
}

// UnmarshalJSON implements [json.Unmarshaler]. It replaces the pack with new items, and
// leaves it alone if there is an error.
func (p *Pack) UnmarshalJSON(data []byte) error {
	var entries []entry
	if err := decode(data, &entries); err != nil {
		return err
	}
	pack, err := unpack(entries, nil, nil)
	if err == nil {
		*p = pack
	}
	return err
}

// GobEncode implements [encoding/gob.GobEncoder].
func (p Pack) GobEncode() ([]byte, error) { return p.MarshalJSON() }

// GobDecode implements [encoding/gob.GobDecoder], as [Pack.UnmarshalJSON] does.
func (p *Pack) GobDecode(data []byte) error { return p.UnmarshalJSON(data) }

func eachItem(p Pack, do func(item.Item) error) error {
	for i, it := range p {
		if act.IsNil(it) {
			return fmt.Errorf("pack[%d]: %w", i, act.ErrNilItem)
		}
		if err := do(it); err != nil {
			return fmt.Errorf("pack[%d]: %w", i, err)
		}
	}
	return nil
}
