// Package literal prints an item in Go syntax, short enough to read in a test's failure.
package literal

import (
	"fmt"
	"reflect"
	"strings"
)

// Of returns a Go expression for the struct that p points to. It leaves out each field that is zero.
func Of[T any](p *T) string {
	if p == nil {
		return fmt.Sprintf("(%T)(nil)", p)
	}
	return "&" + of(reflect.ValueOf(p).Elem())
}

func of(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); !field.IsZero() {
				parts = append(parts, v.Type().Field(i).Name+": "+of(field))
			}
		}
		return v.Type().String() + "{" + strings.Join(parts, ", ") + "}"
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, of(v.Index(i)))
		}
		return "[]" + v.Type().Elem().String() + "{" + strings.Join(parts, ", ") + "}"
	}
	return fmt.Sprintf("%#v", v)
}
