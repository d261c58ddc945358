package save

import (
	"fmt"
	"reflect"
	"unicode/utf8"

	"github.com/inkwick/inkwick/item"
)

// This file finds what encoding/json would lose or change in silence.

// checkText reports text that is not valid UTF-8 in one of the library's values. JSON would change it,
// and keeps all else.
func checkText[T any](value T) error {
	if text, found := brokenText(reflect.ValueOf(value)); found {
		return fmt.Errorf("%w: %.60q is not valid UTF-8, so a save would change it", item.ErrInvalid, text)
	}
	return nil
}

func brokenText(v reflect.Value) (text string, found bool) {
	switch v.Kind() {
	case reflect.String:
		return v.String(), !utf8.ValidString(v.String())
	case reflect.Pointer:
		return brokenText(v.Elem())
	case reflect.Struct:
		for i := 0; i < v.NumField() && !found; i++ {
			text, found = brokenText(v.Field(i))
		}
	case reflect.Slice:
		for i := 0; i < v.Len() && !found; i++ {
			text, found = brokenText(v.Index(i))
		}
	case reflect.Map:
		for pair := v.MapRange(); !found && pair.Next(); {
			if text, found = brokenText(pair.Key()); !found {
				text, found = brokenText(pair.Value())
			}
		}
	}
	return text, found
}

// checkRestored reports a field of the library's that differs between an item of a game's own type and
// its restored copy. The game's own fields are the game's affair.
func checkRestored(saved, restored item.Item) error {
	was, is := reflect.ValueOf(saved.Common()).Elem(), reflect.ValueOf(restored.Common()).Elem()
	if path := pathToLibraryItem(reflect.ValueOf(saved), saved.Common(), 0); path != nil {
		was, is = follow(reflect.ValueOf(saved), path), follow(reflect.ValueOf(restored), path)
	}
	field := "Type"
	if is.IsValid() && is.Type() == was.Type() {
		field = changedField(was, is)
	}
	if field == "" && saved.Type() != restored.Type() {
		field = "Type"
	}
	if field == "" {
		return nil
	}
	return fmt.Errorf("%w: a save would lose the %s of a %T: it must be valid UTF-8, and no field or method of that type may hide it from JSON",
		item.ErrInvalid, field, saved)
}

// deepestEmbedding ends the search in a type whose pointers lead in a circle.
const deepestEmbedding = 6

// pathToLibraryItem returns the indexes of the fields that lead from v to the book, scroll, lamp, marker or
// gear that holds the state. It returns nil if there is none.
func pathToLibraryItem(v reflect.Value, state *item.State, depth int) []int {
	if v = concrete(v); v.Kind() != reflect.Struct || !v.CanAddr() || depth > deepestEmbedding {
		return nil
	}
	if builtIn[typeName(v.Addr().Type())] != nil && v.FieldByName("State").Addr().UnsafePointer() == reflect.ValueOf(state).UnsafePointer() {
		return []int{}
	}
	for i := range v.NumField() {
		// A named pointer leads to something else, such as the item's owner.
		if field := v.Type().Field(i); field.Anonymous || field.Type.Kind() == reflect.Struct {
			if rest := pathToLibraryItem(v.Field(i), state, depth+1); rest != nil {
				return append([]int{i}, rest...)
			}
		}
	}
	return nil
}

// follow returns the value at the end of a path, or the zero Value if the path is broken.
func follow(v reflect.Value, path []int) reflect.Value {
	for _, i := range path {
		if v = concrete(v); v.Kind() != reflect.Struct || i >= v.NumField() {
			return reflect.Value{}
		}
		v = v.Field(i)
	}
	return concrete(v)
}

func concrete(v reflect.Value) reflect.Value {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	return v
}

// changedField names the first field in which two structs of one type differ, or returns "".
func changedField(was, is reflect.Value) string {
	for i := range was.NumField() {
		switch a, b := was.Field(i), is.Field(i); {
		case a.Kind() == reflect.Struct:
			if field := changedField(a, b); field != "" {
				return was.Type().Field(i).Name + "." + field
			}
		case !equal(a, b):
			return was.Type().Field(i).Name
		}
	}
	return ""
}

// equal compares two plain values or lists of them. An empty list equals none.
func equal(a, b reflect.Value) bool {
	if a.Kind() != reflect.Slice {
		return a.Equal(b)
	}
	same := a.Len() == b.Len()
	for i := 0; same && i < a.Len(); i++ {
		same = a.Index(i).Equal(b.Index(i))
	}
	return same
}
