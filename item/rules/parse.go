package rules

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/inkwick/inkwick/internal/quirk"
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
// The base is one of [Names], or "none" for [Blank]. It is NetHack 5.0.0 if it is left out. The other
// keys are the fields of [Ruleset]. A field that the document does not mention keeps the base's value.
// So what [json.Marshal] writes of a ruleset reads back as the same ruleset.
//
// An array replaces a whole list. An object edits the list, in this order:
//
//   - "remove" takes the names of rows.
//   - "change" takes rows, each with its name and the fields that change.
//   - "add" takes whole rows, which go to the end.
//
// That works for every list, from the roles to a row's traits. But shares, the steps of a kit and the
// rows of price tables have no names, so they can only be added or replaced.
//
// A "spell" that gives a "family" replaces the whole spell of its book.
//
// A document that has no "casting" and gives no book a spell may be older than casting. Its books
// get the spells that their kinds have in the base. If it names no base, it casts as the game that it
// was made from: the one whose name it has, or else the one that is most like it.
//
// Keys, the values of constants, and mentions of kinds may be in any letter case.
//
// Parse refuses a document of over 1 MiB. Otherwise the error lists each unknown key and each value of
// the wrong type, with its place. If there are none, it lists what [Ruleset.Validate] finds.
func Parse(data []byte) (*Ruleset, error) {
	if len(data) > maxDocument {
		return nil, faultf("%d bytes are more than %d", len(data), maxDocument).err()
	}
	if r := parseWhole(data); r != nil {
		return r, nil
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var bad *json.SyntaxError
	if errors.As(json.Unmarshal(data, new(json.RawMessage)), &bad) {
		return nil, faultf("line %d: %w", 1+bytes.Count(data[:bad.Offset], []byte("\n")), bad).err()
	}
	changes, f := readObject(data)
	if f != nil {
		return nil, f.err()
	}
	base, stated := defaultGame, ""
	if raw, ok := changes["base"]; ok {
		if f := decode(raw, &stated); f != nil {
			return nil, f.in("base").err()
		}
		base = stated
		delete(changes, "base")
	}
	r, err := Named(base)
	if err != nil {
		return nil, faultf("%w", err).in("base").err()
	}
	if f := changes.apply(reflect.ValueOf(r).Elem()); f != nil {
		return nil, f.err()
	}
	if changes["casting"] == nil || r.Casting.IsZero() {
		r.migrate(stated)
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	return r, nil
}

// finish has the steps that follow the reading of a ruleset, whether it was patched or decoded whole.
func (r *Ruleset) finish() error {
	r.respell()
	return r.Validate()
}

// respell gives each mention of a kind the spelling of its row.
func (r *Ruleset) respell() {
	spellings := map[Type]Kind{}
	for _, class := range r.AllClasses() {
		for _, row := range r.Rows(class) {
			spellings[class.Of(Kind(fold(row.Kind)))] = row.Kind
		}
	}
	respell := func(class Class, kind *Kind) { *kind = cmp.Or(spellings[class.Of(Kind(fold(*kind)))], *kind) }
	r.eachReference(func(class Class, kind *Kind) *fault {
		respell(class, kind)
		return nil
	})
	r.Prices.respell(respell)
	r.Casting.eachCaster(func(c *Caster) {
		if i := slices.IndexFunc(r.Roles, func(row RoleRow) bool { return fold(row.Role) == fold(c.Role) }); i >= 0 {
			c.Role = r.Roles[i].Role
		}
		respell(Book, &c.Special)
		for i := range c.Claims {
			respell(Book, &c.Claims[i].Spell)
		}
	})
	for _, list := range r.Loot.Hoards.lists() {
		for i := range *list {
			respell(Book, &(*list)[i])
		}
	}
}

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
		target.Class = Class(fold(target.Class))
		return f
	case *Dice:
		if _, err := strconv.Atoi(string(raw)); err == nil {
			*target = Dice(raw)
			return nil
		}
	case *Spell:
		if members, _ := readObject(raw); members["family"] != nil {
			*target = Spell{}
		}
	}
	switch v.Kind() {
	case reflect.Slice:
		return cmp.Or(patchList(v, raw), checkEmptied(v, raw))
	case reflect.Struct:
		members, f := readObject(raw)
		return cmp.Or(f, members.apply(v), checkEmptied(v, raw))
	}
	f := decode(raw, v.Addr().Interface())
	if v.Kind() == reflect.String && isKeyword(v.Type(), fold(v.String())) {
		v.SetString(fold(v.String()))
	}
	return f
}

// checkEmptied refuses a value that was written out as empty, where the zero value means NetHack's own.
func checkEmptied(v reflect.Value, raw []byte) *fault {
	switch value := v.Addr().Interface().(type) {
	case *Beatitudes:
		return need(*value != Beatitudes{}, "", `every weight is 0; for no blessings or curses, write {"uncursed": 1}`)
	case *[]Backfire:
		return need(len(*value) > 0 || string(raw) == "null", "", `the list is empty; for no backfires, write ["none"]`)
	}
	return nil
}

// isKeyword reports whether a word is the library's, and so has one right spelling.
func isKeyword(of reflect.Type, word string) bool {
	return vocabulary()[of].Has(word) || of == reflect.TypeFor[Trait]() || of == reflect.TypeFor[Class]() || of == reflect.TypeFor[Condition]() ||
		of == reflect.TypeFor[School]() && knownSchools.Has(School(word))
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
		allowed = append([]string{"base"}, keys...)
	}
	all := o.allow(allowed...)
	for i, key := range keys {
		if raw := o[fold(key)]; raw != nil {
			all = all.and(patch(v.FieldByIndex(fields[i].Index), raw).in(key))
		}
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
		case !isKeyword(reflect.TypeFor[quirk.Quirk](), name):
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
