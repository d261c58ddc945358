package rules

import (
	"cmp"
	"encoding/json"
	"reflect"
)

// This file is how Parse changes a list.

func patchList(list reflect.Value, raw []byte) *fault {
	if raw[0] != '{' {
		list.SetZero()
		return eachElement(list, raw, addRow)
	}
	edits, f := readObject(raw)
	if f := cmp.Or(f, edits.allow("remove", "change", "add")); f != nil {
		return f
	}
	return every(
		eachElement(list, edits["remove"], removeRow).in("remove"),
		eachElement(list, edits["change"], changeRow).in("change"),
		eachElement(list, edits["add"], addRow).in("add"))
}

// An edit does one thing to a list. It returns the name of the row, if it got that far.
type edit func(list reflect.Value, raw []byte) (string, *fault)

// eachElement makes an edit for each element of a JSON array, which may be absent or null.
func eachElement(list reflect.Value, array []byte, do edit) (all *fault) {
	var elements []json.RawMessage
	if array != nil && json.Unmarshal(array, &elements) != nil {
		return faultf("want an array, not %.20s", array)
	}
	if len(elements) > maxRows {
		return tooMany(len(elements))
	}
	for i, raw := range elements {
		if name, f := do(list, raw); f != nil {
			all = all.and(f.at(name, i))
		}
	}
	return all
}

func addRow(list reflect.Value, raw []byte) (string, *fault) {
	row := reflect.New(list.Type().Elem()).Elem()
	f := patch(row, raw)
	list.Set(reflect.Append(list, row))
	return nameOf(row), f
}

func removeRow(list reflect.Value, raw []byte) (name string, _ *fault) {
	if f := decode(raw, &name); f != nil {
		return "", f
	}
	i, f := findRow(list, name)
	if f == nil {
		list.Set(reflect.AppendSlice(list.Slice(0, i), list.Slice(i+1, list.Len())))
	}
	return name, f
}

func changeRow(list reflect.Value, raw []byte) (name string, _ *fault) {
	changes, f := readObject(raw)
	if f != nil {
		return "", f
	}
	key := nameKey(list.Type().Elem())
	if key == "" || decode(changes[key], &name) != nil {
		return "", faultf("it does not say which row to change, by %q", key)
	}
	i, f := findRow(list, name)
	if f != nil {
		return name, f
	}
	delete(changes, key)
	return name, changes.apply(list.Index(i))
}

// nameKey returns the key of the field that [nameOf] reads.
func nameKey(row reflect.Type) (key string) {
	for ; row.Kind() == reflect.Struct; row = row.Field(0).Type {
		key = keyOf(row.Field(0))
	}
	return key
}

func findRow(list reflect.Value, name string) (int, *fault) {
	folded, names := fold(name), make([]string, list.Len())
	for i := range names {
		if names[i] = nameOf(list.Index(i)); folded != "" && fold(names[i]) == folded {
			return i, nil
		}
	}
	return 0, faultf("the list has nothing of that name%s", didYouMean(name, names))
}
