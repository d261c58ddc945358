package save

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/strictjson"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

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

// typesOf collects the Go types of the items.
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

// entriesOf encodes each item once, and checks that it can be restored. With rules, that includes being
// valid under them.
func entriesOf(items []item.Item, own ownTypes, r *rules.Ruleset) ([]entry, error) {
	entries := make([]entry, 0, len(items))
	places := make(map[*item.State]int, len(items))
	err := EachItem(items, func(it item.Item) error {
		e, err := encode(it, own, r)
		if err != nil {
			return err
		}
		switch place, again := places[it.Common()]; {
		case !again:
			places[it.Common()], entries = len(entries), append(entries, e)
		case builtIn[typeName(reflect.TypeOf(it))] == nil:
			entries[place] = e // a game's own type holds more than the item that it embeds
		}
		return nil
	})
	return entries, err
}

func encode(it item.Item, own ownTypes, r *rules.Ruleset) (entry, error) {
	name := typeName(reflect.TypeOf(it))
	if builtIn[name] == nil && own[name] == nil {
		return nil, fmt.Errorf("%w: a Pack cannot restore a %T: pass such items to NewSave", item.ErrUnsupported, it)
	}
	data, err := json.Marshal(it)
	if err != nil {
		return nil, err
	}
	e := entry{name: data}
	if builtIn[name] != nil {
		return e, cmp.Or(checkText(it), checkItem(it, r))
	}
	restored, err := e.item(own, r)
	if err != nil {
		return nil, err
	}
	return e, checkRestored(it, restored)
}

// unpack decodes the entries. With rules, it also checks that the items are valid under them.
func unpack(entries []entry, own ownTypes, r *rules.Ruleset) ([]item.Item, error) {
	pack := slices.Grow([]item.Item(nil), len(entries))
	for i, e := range entries {
		it, err := e.item(own, r)
		if err != nil {
			return nil, fmt.Errorf("pack[%d]: %w", i, err)
		}
		pack = append(pack, it)
	}
	return pack, nil
}

func (e entry) item(own ownTypes, r *rules.Ruleset) (it item.Item, err error) {
	if len(e) != 1 {
		return nil, fmt.Errorf("%w: an item has one key, not %d", item.ErrInvalid, len(e))
	}
	for name, data := range e {
		it, err = decodeItem(name, data, own)
	}
	if err != nil {
		return nil, err
	}
	return it, checkItem(it, r)
}

func decodeItem(name string, data []byte, own ownTypes) (item.Item, error) {
	t := cmp.Or(builtIn[name], own[name])
	if t == nil {
		return nil, fmt.Errorf("%w: no type of item %.60q; Restore needs an example of each of a game's own", item.ErrUnknownKind, name)
	}
	if string(data) == "null" {
		return nil, fmt.Errorf("%w: a %s that is null", item.ErrInvalid, name)
	}
	it := reflect.New(t.Elem()).Interface().(item.Item)
	if builtIn[name] != nil {
		return it, decode(data, it)
	}
	// A game may drop a field from its own type, and still want its old saves.
	return it, Invalid(json.Unmarshal(data, it))
}

// checkItem validates an item, if there are rules. The methods of a game's own type may follow a pointer
// that the entry did not fill. That is a fault of the save, so it is an error and not a panic.
func checkItem(it item.Item, r *rules.Ruleset) (err error) {
	if r == nil {
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: a %T is incomplete when it is restored: %v", item.ErrInvalid, it, cause)
		}
	}()
	if t := it.Type(); it.Common() == nil {
		return fmt.Errorf("%w: a %T (%s) has no State when it is restored", item.ErrInvalid, it, t)
	}
	return it.Validate(r)
}

// decode reads one JSON value, and refuses a key that would be lost.
func decode(data []byte, into any) error { return Invalid(strictjson.Decode(data, into, keying)) }

func keying(key string) strictjson.Keying {
	switch {
	case key == "rules":
		return strictjson.Unchecked
	case key == "names" || strings.HasPrefix(key, ownPrefix): // Memory.Names is a map, and a game's own type may hold one
		return strictjson.Exact
	}
	return strictjson.Fields
}

// Invalid makes an error one of [item.ErrInvalid]. It returns nil for nil.
func Invalid(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", item.ErrInvalid, err)
}
