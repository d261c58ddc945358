package rules

import (
	"fmt"
	"reflect"
	"strings"
)

// A fault is what is wrong with a part of a ruleset, and the path to that part,
// as in books.rows["dig"].level.
type fault struct {
	path  string
	cause error
}

func faultf(format string, args ...any) *fault { return &fault{cause: fmt.Errorf(format, args...)} }

// in puts a field before the path. A nil fault stays nil.
func (f *fault) in(field string) *fault {
	if f != nil && field != "" {
		f.path = "." + field + f.path
	}
	return f
}

// at puts a row of a list before the path: by its name, or by index if it has none.
func (f *fault) at(name string, index int) *fault {
	switch {
	case f == nil:
	case name == "":
		f.path = fmt.Sprintf("[%d]%s", index, f.path)
	default:
		f.path = fmt.Sprintf("[%.60q]%s", name, f.path)
	}
	return f
}

func (f *fault) err() error {
	switch {
	case f == nil:
		return nil
	case f.path == "":
		return fmt.Errorf("%w: %w", ErrInvalidRuleset, f.cause)
	}
	return fmt.Errorf("%w: %s: %w", ErrInvalidRuleset, strings.TrimPrefix(f.path, "."), f.cause)
}

// each returns the first fault that check finds in the rows of a list.
func each[R any](field string, rows []R, check func(*R) *fault) *fault {
	for i := range rows {
		if f := check(&rows[i]); f != nil {
			return f.at(nameOf(reflect.ValueOf(rows[i])), i).in(field)
		}
	}
	return nil
}

// nameOf returns what a list calls one of its elements, or "" for those that go
// by position.
func nameOf(element reflect.Value) string {
	switch element.Type() {
	case reflect.TypeFor[Share](), reflect.TypeFor[KitStep](), reflect.TypeFor[KitItem](), reflect.TypeFor[int](),
		reflect.TypeFor[CharismaRow](), reflect.TypeFor[Rate](), reflect.TypeFor[MaterialRow]():
		return ""
	case reflect.TypeFor[Type]():
		return element.Interface().(Type).String()
	}
	for element.Kind() == reflect.Struct {
		element = element.Field(0)
	}
	return element.String()
}

// keyOf returns a field's key in JSON, which is "" for an embedded one.
func keyOf(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return key
}

// fold makes names equal that a player could not tell apart by typing them.
func fold[S ~string](name S) string {
	return strings.ToLower(strings.Join(strings.Fields(string(name)), " "))
}
