// Package literal prints a value in Go syntax, short enough to read in a test's failure.
package literal

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Of returns a Go expression for a value. It leaves out each field of a struct that is zero or empty.
func Of[T any](value T) string { return of(reflect.ValueOf(value)) }

func of(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return "(" + v.Type().String() + ")(nil)"
		}
		return "&" + of(v.Elem())
	case reflect.Interface:
		if v.IsNil() {
			return "nil"
		}
		return fmt.Sprintf("%#v", v.Interface()) // it may be of a game's own type, with its own GoString
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); !isEmpty(field) {
				parts = append(parts, v.Type().Field(i).Name+": "+of(field))
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, of(v.Index(i)))
		}
		// Not by its type's name, which for a generic type holds an import path.
		return "[]" + v.Type().Elem().String() + "{" + strings.Join(parts, ", ") + "}"
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, of(key)+": "+of(value))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprintf("%#v", v)
	}
	return v.Type().String() + "{" + strings.Join(parts, ", ") + "}"
}

func isEmpty(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}
