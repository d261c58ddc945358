package loot

import (
	"encoding/json"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Pack is a list of items that goes through encoding/json and encoding/gob, with
// nothing to register. In JSON each item is an object with one key, which is "book",
// "scroll", "lamp", "marker" or "gear":
//
//	[{"book": {"kind": "dig", "reads": 1}}, {"lamp": {"kind": "oil lamp", "fuel": 90}}]
//
// Encoding writes an item that is listed twice only once. It refuses text that is not valid UTF-8.
// It also refuses an item of a game's own Go type: put those in a [Save], which can restore them.
// Decoding knows no ruleset, so call [Pack.Validate] after it. Give a Pack a field name
// in a struct: embedded, its methods would stand in for the whole struct.
type Pack []item.Item

// Validate reports the first item that is nil or impossible under the rules.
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
