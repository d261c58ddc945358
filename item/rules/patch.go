package rules

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/internal/quirk"
)

// This file is how Parse changes a base as a document says.

// An object is the members of a JSON object, by folded key.
type object map[string]json.RawMessage

// readObject takes well-formed JSON. Unlike a map, it notices a repeated key, whose
// first value would be lost in silence.
func readObject(raw []byte) (object, *fault) {
	in := json.NewDecoder(bytes.NewReader(raw))
	if open, _ := in.Token(); open != json.Delim('{') {
		return nil, faultf("want an object, not %.20s", bytes.TrimSpace(raw))
	}
	members := object{}
	for in.More() {
		token, _ := in.Token()
		key, _ := token.(string)
		var value json.RawMessage
		if err := in.Decode(&value); err != nil {
			return nil, faultf("%w", err)
		}
		if members[fold(key)] != nil {
			return nil, faultf("%.60q is given twice", key)
		}
		members[fold(key)] = value
	}
	return members, nil
}

func decode(raw []byte, into any) *fault {
	if string(raw) == "null" {
		return faultf("null is no value; leave the key out to keep the base's")
	}
	if err := json.Unmarshal(raw, into); err != nil {
		return faultf("%w", err)
	}
	return nil
}

// patch changes v as raw says.
func patch(v reflect.Value, raw []byte) *fault {
	switch target := v.Addr().Interface().(type) {
	case *quirk.Set:
		return patchQuirks(target, raw)
	case *Type:
		f := decode(raw, target)
		*target = Type{Class(fold(target.Class)), Kind(strings.TrimSpace(string(target.Kind)))}
		return f
	case *Dice:
		if n, whole := wholeNumber(raw); whole {
			*target = Dice(strconv.Itoa(n))
			return nil
		}
		if decode(raw, new(string)) != nil {
			return faultf(`it is a whole number, or a formula in quotes such as "2d6"`)
		}
	case *Override:
		f := patchScalar(v, raw)
		*target = cmp.Or(*target, Zero)
		return f
	case *Span, *Factor, *Range, *Beatitudes:
		v.SetZero() // its numbers mean something only together
	case *Resistance:
		if members, f := readObject(raw); f == nil && members["percent"] == nil {
			return faultf("it needs one").in("percent") // or it would be 0, which is immunity
		}
	case *Spell:
		if nesting(raw) > 2*(maxNesting+1) { // each level is read anew, so the check of the steps would come late
			return tooManySteps()
		}
		if members, _ := readObject(raw); members["family"] != nil || members[fold("oneOf")] != nil {
			*target = Spell{}
		}
	}
	switch v.Kind() {
	case reflect.Slice:
		return patchList(v, raw)
	case reflect.Struct:
		members, f := readObject(raw)
		return cmp.Or(f, members.apply(v), members.checkZeros(v.Type()))
	}
	return patchScalar(v, raw)
}

// nesting returns how deep the objects and arrays of well-formed JSON go.
func nesting(raw []byte) (deepest int) {
	in, depth := json.NewDecoder(bytes.NewReader(raw)), 0
	for token, err := in.Token(); err == nil; token, err = in.Token() {
		switch token {
		case json.Delim('{'), json.Delim('['):
			depth++
			deepest = max(deepest, depth)
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
	}
	return deepest
}

// wholeNumber reads a number such as 5 or 5.0.
func wholeNumber(raw []byte) (int, bool) {
	n, err := strconv.ParseFloat(string(raw), 64)
	return int(n), err == nil && n == math.Trunc(n) && math.Abs(n) <= math.MaxInt32
}

// patchScalar ignores space around a name.
func patchScalar(v reflect.Value, raw []byte) *fault {
	if n, whole := wholeNumber(raw); whole && v.Kind() == reflect.Int {
		v.SetInt(int64(n))
		return nil
	}
	f := decode(raw, v.Addr().Interface())
	switch {
	case v.Kind() != reflect.String:
	case isKeyword(v.Type(), fold(v.String())):
		v.SetString(fold(v.String()))
	default:
		v.SetString(strings.TrimSpace(v.String()))
	}
	return f
}

// keepEmpty keeps what a light's row gives as empty from being the zero value, which leaves it out.
func (o object) keepEmpty(row *LampRow) {
	if o[fold("newFuel")] != nil && row.NewFuel == (Span{}) {
		row.NewFuel.Sides = 1
	}
	if raw := o["warnings"]; raw != nil && string(raw) != "null" && row.Warnings == nil {
		row.Warnings = []int{}
	}
}

// unsetByZero has the keys for which a 0 in Go means that the field is left out, although 0 would be a
// number like any other to a reader.
var unsetByZero = map[reflect.Type][]string{
	reflect.TypeFor[Factor]():  {"times", "over"},
	reflect.TypeFor[Range]():   {"to"},
	reflect.TypeFor[Spell]():   {"chance"},
	reflect.TypeFor[KitItem](): {"oneIn"},
	reflect.TypeFor[Prices]():  {"lowOffersOneIn"},
}

// checkZeros refuses a written 0 that would not be taken as written.
func (o object) checkZeros(of reflect.Type) (all *fault) {
	for _, key := range unsetByZero[of] {
		n := 1.0
		if decode(o[fold(key)], &n) == nil && n == 0 {
			all = all.and(faultf("it cannot be 0: write a higher number, or leave the key out").in(key))
		}
	}
	return all
}

// isKeyword reports whether a word is the library's, and so has one right spelling.
func isKeyword(of reflect.Type, word string) bool {
	return vocabulary()[of].Has(word) || of == reflect.TypeFor[Trait]() || of == reflect.TypeFor[Class]() || of == reflect.TypeFor[Condition]()
}

// apply changes the fields of a struct.
func (o object) apply(v reflect.Value) *fault {
	fields := slices.DeleteFunc(reflect.VisibleFields(v.Type()), func(f reflect.StructField) bool { return f.Anonymous })
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = keyOf(field)
	}
	allowed := keys
	if v.Type() == reflect.TypeFor[Ruleset]() {
		allowed = append([]string{"$schema", "base"}, keys...)
	}
	all := o.allow(allowed...)
	for i, key := range keys {
		if raw := o[fold(key)]; raw != nil {
			all = all.and(patch(v.FieldByIndex(fields[i].Index), raw).in(key))
		}
	}
	if row, ok := v.Addr().Interface().(*LampRow); ok {
		o.keepEmpty(row)
	}
	return all
}

// allow reports the members that have none of the keys.
func (o object) allow(keys ...string) (all *fault) {
	unknown := maps.Clone(o)
	for _, key := range keys {
		delete(unknown, fold(key))
	}
	for _, key := range slices.Sorted(maps.Keys(unknown))[:min(len(unknown), maxFaults+1)] {
		all = all.and(faultf("unknown key %.60q: choose from %q", key, keys))
	}
	return all
}

func patchQuirks(quirks *quirk.Set, raw []byte) *fault {
	if string(raw) == "null" {
		*quirks = nil
		return nil
	}
	members, f := readObject(raw)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		var on bool
		switch f := decode(members[name], &on); {
		case !knownQuirks().Has(quirk.Quirk(name)):
			return faultf("unknown quirk %.60q", name)
		case f != nil:
			return f.in(name)
		case on:
			quirks.Add(quirk.Quirk(name))
		default:
			quirks.Remove(quirk.Quirk(name))
		}
	}
	return f
}
