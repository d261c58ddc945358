package rules

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/literal"
	"github.com/inkwick/inkwick/internal/quirk"
)

// GoString returns the set as a slice literal.
func (s Set[T]) GoString() string { return literal.Of(s) }

// GoString returns a call of [Parse], with the nearest base and the changes to it.
func (r *Ruleset) GoString() string {
	if r == nil {
		return "(*rules.Ruleset)(nil)"
	}
	var documents []string
	for _, name := range append(Names(), blankName) {
		base, _ := Named(name)
		members := changedFields(reflect.ValueOf(base).Elem(), reflect.ValueOf(r).Elem())
		documents = append(documents, braces(append([]string{member("base", whole(name))}, members...)))
	}
	slices.SortStableFunc(documents, func(a, b string) int { return len(a) - len(b) })
	// Parse also cleans a base's tables, so not every document reads back. None does for an invalid ruleset.
	i := slices.IndexFunc(documents, func(document string) bool {
		read, err := Parse([]byte(document))
		return err == nil && changes(reflect.ValueOf(read).Elem(), reflect.ValueOf(r).Elem()) == ""
	})
	return fmt.Sprintf("rules.Parse([]byte(%#q))", documents[max(i, 0)])
}

// changes is the inverse of [patch]. It returns the JSON that turns was into is, or "" if they are equal.
func changes(was, is reflect.Value) string {
	var members []string
	switch {
	case is.Type() == reflect.TypeFor[quirk.Set]():
		members = changedQuirks(was.Interface().(quirk.Set), is.Interface().(quirk.Set))
	case replacedWhole(was, is):
		if len(changedFields(was, is)) > 0 {
			return whole(is.Interface())
		}
	case is.Kind() == reflect.Struct:
		members = changedFields(was, is)
	case is.Kind() == reflect.Slice:
		return changedList(was, is)
	case !was.Equal(is):
		return whole(is.Interface())
	}
	if len(members) == 0 {
		return ""
	}
	return braces(members)
}

// replacedWhole reports whether a change to a struct would keep none of its other fields.
func replacedWhole(was, is reflect.Value) bool {
	switch value := is.Interface().(type) {
	case Type, Span, Factor, Range, Beatitudes:
		return true
	case Spell:
		old := was.Interface().(Spell)
		return value.Family != "" && value.Family != old.Family || len(value.OneOf) > 0 && !reflect.DeepEqual(value.OneOf, old.OneOf)
	}
	return false
}

func changedFields(was, is reflect.Value) (members []string) {
	for _, field := range reflect.VisibleFields(is.Type()) {
		if field.Anonymous {
			continue
		}
		if change := changes(was.FieldByIndex(field.Index), is.FieldByIndex(field.Index)); change != "" {
			members = append(members, member(keyOf(field), change))
		}
	}
	return members
}

func changedQuirks(was, is quirk.Set) (members []string) {
	either := quirk.Set{}
	maps.Copy(either, was)
	maps.Copy(either, is)
	for _, q := range slices.Sorted(maps.Keys(either)) {
		if was.Has(q) != is.Has(q) {
			members = append(members, member(string(q), whole(is.Has(q))))
		}
	}
	return members
}

// changedList returns edits, or the whole list if that is shorter or the rows cannot be told by name.
func changedList(was, is reflect.Value) string {
	if was.Len()+is.Len() == 0 || reflect.DeepEqual(was.Interface(), is.Interface()) {
		return ""
	}
	var removed, changed, added []string
	kept := 0
	for i := range was.Len() {
		row := was.Index(i)
		if nameOf(row) == "" {
			return whole(is.Interface())
		}
		if kept == is.Len() || nameOf(is.Index(kept)) != nameOf(row) {
			removed = append(removed, whole(nameOf(row)))
			continue
		}
		if change := changes(row, is.Index(kept)); change != "" {
			changed = append(changed, "{"+member(nameKey(row.Type()), whole(nameOf(row)))+", "+change[1:])
		}
		kept++
	}
	for ; kept < is.Len(); kept++ {
		added = append(added, whole(is.Index(kept).Interface()))
	}
	edits := slices.Concat(listMember("remove", removed), listMember("change", changed), listMember("add", added))
	if len(edits) == 0 {
		return ""
	}
	return slices.MinFunc([]string{whole(is.Interface()), braces(edits)}, func(a, b string) int { return len(a) - len(b) })
}

func listMember(key string, elements []string) []string {
	if len(elements) == 0 {
		return nil
	}
	return []string{member(key, "["+strings.Join(elements, ", ")+"]")}
}

func member(key, value string) string { return whole(key) + ": " + value }

func braces(members []string) string { return "{" + strings.Join(members, ", ") + "}" }

// whole returns a part of a ruleset in JSON, which every part has a form in.
func whole[T any](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}
