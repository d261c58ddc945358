package loot

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/save"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Pack is a list of items, such as the hero's inventory or the contents of a chest. It goes through encoding/json
// and encoding/gob as a named field of your struct. Do not embed it, or its encoding methods will leave out your
// other fields.
//
//	[{"book": {"kind": "dig", "reads": 1}}, {"lamp": {"kind": "oil lamp", "fuel": 90}}]
//
// The other keys are "scroll", "marker" and "gear". Encoding refuses invalid UTF-8, and items of a game's own Go
// types, which need a [Save]. Call [Pack.Validate] after decoding.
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
