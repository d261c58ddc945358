package loot

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/save"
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
	return save.EachItem(p, func(it item.Item) error { return it.Validate(r) })
}

// MarshalJSON implements [json.Marshaler].
func (p Pack) MarshalJSON() ([]byte, error) { return save.EncodeList(p) }

// UnmarshalJSON implements [json.Unmarshaler]. It replaces the pack with new items, and
// leaves it alone if there is an error.
func (p *Pack) UnmarshalJSON(data []byte) error {
	pack, err := save.DecodeList(data)
	if err == nil {
		*p = pack
	}
	return err
}

// GobEncode implements [encoding/gob.GobEncoder].
func (p Pack) GobEncode() ([]byte, error) { return p.MarshalJSON() }

// GobDecode implements [encoding/gob.GobDecoder], as [Pack.UnmarshalJSON] does.
func (p *Pack) GobDecode(data []byte) error { return p.UnmarshalJSON(data) }
