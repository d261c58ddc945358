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
			return "(" + typeName(v.Type()) + ")(nil)"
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
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, of(key)+": "+of(value))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprintf("%#v", v)
	}
	return typeName(v.Type()) + "{" + strings.Join(parts, ", ") + "}"
}

func isEmpty(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}

// typeName returns a type as a program writes it. Package reflect puts a whole import path into the
// argument of a generic type.
func typeName(t reflect.Type) string {
	name := t.String()
	if slash := strings.LastIndex(name, "/"); slash >= 0 {
		return name[:strings.LastIndex(name[:slash], "[")+1] + name[slash+1:]
	}
	return name
}
