package rules

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/internal/upgrade"
)

// This file reads and writes a ruleset that is stored whole. Such a document has a format and no base.

// plain is a Ruleset without its encoding methods.
type plain Ruleset

// UnmarshalJSON reads what [Parse] does, but changes that name no base apply to r, unless r is zero. Keep a Ruleset
// in a named field of your struct, and do not embed it.
func (r *Ruleset) UnmarshalJSON(data []byte) error {
	switch {
	case r == nil:
		return fmt.Errorf("%w: it is nil", ErrInvalidRuleset)
	case string(data) == "null":
		return nil
	}
	var base *Ruleset
	if r.Format != 0 {
		base = r
	}
	parsed, err := parse(data, base)
	if err == nil {
		*r = *parsed
	}
	return err
}

// GobEncode implements [encoding/gob.GobEncoder]. It writes JSON, since gob cannot tell a 0 from a value that is
// left out.
func (r *Ruleset) GobEncode() ([]byte, error) { return json.Marshal(r) }

// GobDecode implements [encoding/gob.GobDecoder].
func (r *Ruleset) GobDecode(data []byte) error { return r.UnmarshalJSON(data) }

func checkFormat(format int) *fault {
	switch {
	case format > upgrade.Format:
		return faultf("%d is a later release's, and this one reads up to %d", format, upgrade.Format).in("format")
	case format != upgrade.Format:
		return faultf("it is %d, not %d: start from Blank, a built-in game or Parse", format, upgrade.Format).in("format")
	}
	return nil
}

// parseMarshalled returns the ruleset if it is valid and data is exactly what [json.Marshal] writes of it.
// Then no key is unknown, repeated or missing. It is several times faster than parseWhole, but has no errors:
// for any other document it returns nil.
func parseMarshalled(data []byte) *Ruleset {
	r := new(Ruleset)
	if !bytes.HasPrefix(data, []byte(`{"format":`)) || json.Unmarshal(data, (*plain)(r)) != nil {
		return nil
	}
	document, err := json.Marshal(r)
	if err != nil || !bytes.Equal(document, data) {
		return nil
	}
	// parseWhole removes a quirk that is false. It also finds the same fault, or mends a keyword's letter case.
	if slices.Contains(slices.Collect(maps.Values(r.Quirks)), false) || r.finish() != nil {
		return nil
	}
	return r
}

func parseWhole(members object) (*Ruleset, *fault) {
	r := new(Ruleset)
	if f := decode(members["format"], &r.Format); f != nil {
		return nil, f.in("format")
	}
	if f := checkFormat(r.Format); f != nil {
		return nil, f
	}
	return r, every(members.apply(reflect.ValueOf(r).Elem()), members.checkComplete(reflect.TypeFor[Ruleset]()))
}

// checkComplete reports the settings that [json.Marshal] always writes, and that the object lacks.
func (o object) checkComplete(of reflect.Type) (all *fault) {
	for _, field := range reflect.VisibleFields(of) {
		key := keyOf(field)
		switch raw := o[fold(key)]; {
		case field.Anonymous || field.Tag.Get("json") != key:
		case raw == nil:
			all = all.and(faultf(`it is missing; to take it from a game, name that as the "base"`).in(key))
		case field.Type.Kind() == reflect.Struct:
			if members, f := readObject(raw); f == nil {
				all = all.and(members.checkComplete(field.Type).in(key))
			}
		}
	}
	return all
}
