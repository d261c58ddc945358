package loot

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// A Pack is a list of items that goes through encoding/json and encoding/gob, with
// nothing to register. In JSON each item is an object with one key, which is "book",
// "scroll", "lamp", "marker" or "gear":
//
//	[{"book": {"kind": "dig", "reads": 1}}, {"lamp": {"kind": "oil lamp", "fuel": 90}}]
//
// Encoding refuses an item of a game's own Go type, which only a [Save] can bring back.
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
	entries, err := p.entries(nil)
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
	pack, err := unpack(entries, nil)
	if err == nil {
		*p = pack
	}
	return err
}

// GobEncode implements [encoding/gob.GobEncoder].
func (p Pack) GobEncode() ([]byte, error) { return p.MarshalJSON() }

// GobDecode implements [encoding/gob.GobDecoder], as [Pack.UnmarshalJSON] does.
func (p *Pack) GobDecode(data []byte) error { return p.UnmarshalJSON(data) }

// An entry is one saved item, under the name of its Go type.
type entry map[string]json.RawMessage

// ownPrefix sets the names of a game's own types apart from the library's, present and future.
const ownPrefix = "own:"

// builtIn has the library's types of item, by their names in a save.
var builtIn = map[string]reflect.Type{
	"book":   reflect.TypeFor[*spellbook.Book](),
	"scroll": reflect.TypeFor[*scroll.Scroll](),
	"lamp":   reflect.TypeFor[*lamp.Lamp](),
	"marker": reflect.TypeFor[*marker.Marker](),
	"gear":   reflect.TypeFor[*item.Gear](),
}

// ownTypes has a game's types of item, by their names in a save.
type ownTypes map[string]reflect.Type

// typesOf collects the Go types of those items that are not the library's.
func typesOf(items []item.Item) (ownTypes, error) {
	own := ownTypes{}
	for _, it := range items {
		t := reflect.TypeOf(it)
		if t == nil || t.Kind() != reflect.Pointer {
			return nil, fmt.Errorf("%w: an item of type %v, which is no pointer", item.ErrInvalid, t)
		}
		name := typeName(t)
		if earlier := own[name]; earlier != nil && earlier != t {
			return nil, fmt.Errorf("%w: the item types %v and %v have one name", item.ErrInvalid, earlier, t)
		}
		own[name] = t
	}
	return own, nil
}

func typeName(t reflect.Type) string {
	for name, known := range builtIn {
		if known == t {
			return name
		}
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return ownPrefix + t.Name()
}

func (p Pack) entries(own ownTypes) ([]entry, error) {
	var entries []entry
	err := eachItem(p, func(it item.Item) error {
		name := typeName(reflect.TypeOf(it))
		if builtIn[name] == nil && own[name] == nil {
			return fmt.Errorf("%w: a Pack cannot bring back a %T, but a Save can", item.ErrUnsupported, it)
		}
		data, err := json.Marshal(it)
		entries = append(entries, entry{name: data})
		return err
	})
	return entries, err
}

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

func unpack(entries []entry, own ownTypes) (Pack, error) {
	pack := slices.Grow(Pack(nil), len(entries))
	for i, e := range entries {
		it, err := e.item(own)
		if err != nil {
			return nil, fmt.Errorf("pack[%d]: %w", i, err)
		}
		pack = append(pack, it)
	}
	return pack, nil
}

func (e entry) item(own ownTypes) (item.Item, error) {
	if len(e) != 1 {
		return nil, fmt.Errorf("%w: an item has one key, not %d", item.ErrInvalid, len(e))
	}
	name := slices.Collect(maps.Keys(e))[0]
	t := cmp.Or(builtIn[name], own[name])
	if t == nil {
		return nil, fmt.Errorf("%w: no type of item %.60q; Restore needs an example of each of a game's own", item.ErrUnknownKind, name)
	}
	if string(e[name]) == "null" {
		return nil, fmt.Errorf("%w: a %s that is null", item.ErrInvalid, name)
	}
	it := reflect.New(t.Elem()).Interface().(item.Item)
	if builtIn[name] != nil {
		return it, decode(e[name], it)
	}
	// A game may drop a field from its own type, and still want its old saves.
	return it, invalid(json.Unmarshal(e[name], it))
}

// decode reads one JSON value, and refuses a key that would be lost.
func decode(data []byte, into any) error {
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return invalid(err)
	}
	in := json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	return invalid(in.Decode(into))
}

func invalid(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", item.ErrInvalid, err)
}
