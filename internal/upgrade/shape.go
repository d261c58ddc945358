package upgrade

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
)

// This file makes a ruleset of format 1 look as its last release would have written it, even if it is older
// or was edited by hand.

var (
	//go:embed frozen/shape.json
	shapeFile string
	//go:embed frozen/default.json
	defaultFile string

	// shape has each key of format 1 with its zero value, and one element in each list. A "?" after a key
	// means that a zero was left out.
	shape = sync.OnceValue(func() Object { return literal(shapeFile) })

	// defaultGame is NetHack 5.0.0, which supplied whatever a document did not mention.
	defaultGame = sync.OnceValue(func() Object { return literal(defaultFile) })
)

// isWhole reports whether a document has every top-level key of the first release, and no base or format.
func isWhole(r Object) bool {
	keys := slices.Collect(maps.Keys(r))
	lacks := func(key string) bool { return !has(keys, key) }
	return lacks("base") && lacks("format") &&
		!slices.ContainsFunc([]string{"name", "books", "scrolls", "lamps", "fire", "writing", "loot", "roles", "quirks"}, lacks)
}

// complete gives a ruleset every key of its shape. It reports false, and changes nothing, if the document has
// another shape. A patch that edits a list does.
func complete(r Object) bool {
	base := maps.Clone(defaultGame())
	if !has(slices.Collect(maps.Keys(r)), "casting") {
		delete(base, "casting") // addCasting finds the right one
	}
	filled, ok := fillObject(r, shape(), base)
	if ok {
		clear(r)
		maps.Copy(r, filled)
	}
	return ok
}

func fill(value, shape, base any) (filled any, ok bool) {
	switch shape := shape.(type) {
	case Object:
		o, ok := value.(Object)
		if len(shape) == 0 { // the quirks
			quirks := Object{}
			maps.Copy(quirks, o)
			return quirks, ok || value == nil
		}
		baseObject, _ := base.(Object)
		o, fits := fillObject(o, shape, baseObject)
		return o, ok && fits
	case []any:
		if value == nil {
			return nil, true
		}
		list, ok := value.([]any)
		list = slices.Clone(list)
		for i := 0; ok && i < len(list); i++ {
			list[i], ok = fill(list[i], shape[0], nil)
		}
		return list, ok
	}
	return value, true
}

func fillObject(o, shape, base Object) (Object, bool) {
	filled, rest := Object{}, maps.Clone(o)
	for marked, inner := range shape {
		key, optional := strings.CutSuffix(marked, "?")
		value, given := take(rest, key)
		if !given {
			if value, given = base[key]; !given {
				value = zero(inner)
			}
		}
		value, ok := fill(value, inner, base[key])
		if !ok {
			return nil, false
		}
		if !optional || !isZero(value) {
			filled[key] = value
		}
	}
	for key, value := range rest {
		if _, again := take(maps.Clone(filled), key); again {
			return nil, false
		}
		filled[key] = value // a later key, or a mistake that the reader reports
	}
	return filled, true
}

// take removes a member, whose key may be in any letter case.
func take(o Object, key string) (value any, found bool) {
	for written, value := range o {
		if strings.EqualFold(strings.TrimSpace(written), key) {
			delete(o, written)
			return value, true
		}
	}
	return nil, false
}

func zero(shape any) any {
	switch shape.(type) {
	case Object:
		return Object{}
	case []any:
		return nil
	}
	return shape
}

func isZero(value any) bool {
	switch value := value.(type) {
	case Object:
		return !slices.ContainsFunc(slices.Collect(maps.Values(value)), func(member any) bool { return !isZero(member) })
	case []any:
		return len(value) == 0
	}
	return value == nil || value == false || value == "" || value == json.Number("0")
}
