package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"

	"github.com/inkwick/inkwick/internal/upgrade"
)

const maxDocument = 1 << 20

// Parse reads a ruleset that is written in JSON as a base and changes to it:
//
//	{
//		"base": "nethack-3.6.7",
//		"name": "my game",
//		"books": {
//			"charged": true,
//			"rows": {"change": [{"kind": "dig", "level": 3}], "remove": ["polymorph"]}
//		},
//		"scrolls": {
//			"rows": {"add": [{"kind": "rain", "frequency": 20, "price": 50, "ink": 10}]},
//			"labels": {"add": ["DRIP DROP"]}
//		},
//		"quirks": {"kind-die-first": false}
//	}
//
// The base is one of [Names], or "none" for [Blank], and is NetHack 5.0.0 by default. The key "$schema" is for your
// editor. The other keys are the fields of [Ruleset], and one that is left out keeps the base's value. Keys,
// constants, words and mentions of kinds may be in any letter case.
//
// An array replaces a whole list. An object edits the list, in this order:
//
//   - "remove" takes the names of rows. A kind or a role also leaves the base's tables, as with [Ruleset.Remove].
//   - "change" takes rows, each with its name and the fields that change.
//   - "add" takes whole rows, which go to the end.
//
// Shares, the steps of a kit and the rows of price tables have no names, so they can only be added or replaced. A
// "spell" that gives a "family" is replaced whole, as is any [Span], [Factor], [Range] or [Beatitudes].
//
// Parse also reads what [json.Marshal] has written of a ruleset in any release. It refuses a document of over 1
// MiB. The error lists each unknown key and wrong type with its place, or else what [Ruleset.Validate] finds.
func Parse(data []byte) (*Ruleset, error) {
	if len(data) > maxDocument {
		return nil, faultf("%d bytes are more than %d", len(data), maxDocument).err()
	}
	return parse(data, nil)
}

// parse reads a document of any size. A patch that names no base changes the given one, or else the default game.
func parse(data []byte, base *Ruleset) (*Ruleset, error) {
	if r := parseMarshalled(data); r != nil {
		return r, nil
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var bad *json.SyntaxError
	if errors.As(json.Unmarshal(data, new(json.RawMessage)), &bad) {
		return nil, faultf("line %d: %w", 1+bytes.Count(data[:max(bad.Offset-1, 0)], []byte("\n")), bad).err()
	}
	data, err := upgrade.Ruleset(data)
	if err != nil {
		return nil, faultf("%w", err).err()
	}
	members, f := readObject(data)
	if f != nil {
		return nil, f.err()
	}
	var r *Ruleset
	if members["format"] != nil && members["base"] == nil {
		r, f = parseWhole(members)
	} else {
		r, f = parsePatch(members, base)
	}
	if f != nil {
		return nil, f.err()
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	return r, nil
}

func parsePatch(changes object, base *Ruleset) (*Ruleset, *fault) {
	if raw, ok := changes["base"]; ok {
		var name string
		if f := decode(raw, &name); f != nil {
			return nil, f.in("base")
		}
		named, err := Named(name)
		if err != nil {
			return nil, faultf("%w", err).in("base")
		}
		base = named
		delete(changes, "base")
	}
	if base == nil {
		base = NetHack500()
	}
	r := base.Clone()
	if f := changes.apply(reflect.ValueOf(r).Elem()); f != nil {
		return nil, f
	}
	return r, every(r.dropRemoved(base, changes), r.Books.checkImprovements(&base.Books))
}

// finish has the steps that follow the reading of a ruleset, whether it was patched or decoded whole.
func (r *Ruleset) finish() error {
	r.respell()
	return r.Validate()
}
