package rules

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/inkwick/inkwick/internal/spelling"
)

// A fault is what is wrong with a part of a ruleset, and the path to that part, as in
// books.rows["dig"].level. It is also the head of a list of faults, and nil is the empty list.
type fault struct {
	path  string
	cause error
	next  *fault
}

// maxFaults is the most faults that one error lists.
const maxFaults = 100

func faultf(format string, args ...any) *fault { return &fault{cause: fmt.Errorf(format, args...)} }

// every joins lists of faults.
func every(lists ...*fault) (all *fault) {
	for _, f := range lists {
		if f != nil {
			all = all.and(f)
		}
	}
	return all
}

// and appends a list of faults to f. It keeps one fault beyond the limit, to show that there are more.
func (f *fault) and(more *fault) *fault {
	if f == nil || more == nil {
		return cmp.Or(f, more)
	}
	last := f
	for range maxFaults {
		if last.next == nil {
			last.next, more = more, nil
		}
		if last.next == nil {
			return f
		}
		last = last.next
	}
	last.next = nil
	return f
}

// in puts a field before each path.
func (f *fault) in(field string) *fault {
	for g := f; g != nil && field != ""; g = g.next {
		g.path = "." + field + g.path
	}
	return f
}

// at puts a row of a list before each path: by its name, or by index if it has none.
func (f *fault) at(name string, index int) *fault {
	for g := f; g != nil; g = g.next {
		if name == "" {
			g.path = fmt.Sprintf("[%d]%s", index, g.path)
		} else {
			g.path = fmt.Sprintf("[%.60q]%s", name, g.path)
		}
	}
	return f
}

// err returns an error with a line for each fault.
func (f *fault) err() error {
	var errs []error
	for ; f != nil; f = f.next {
		switch {
		case len(errs) == maxFaults:
			errs = append(errs, fmt.Errorf("%w: there are more than these %d faults", ErrInvalidRuleset, maxFaults))
		case f.path == "":
			errs = append(errs, fmt.Errorf("%w: %w", ErrInvalidRuleset, f.cause))
		default:
			errs = append(errs, fmt.Errorf("%w: %s: %w", ErrInvalidRuleset, strings.TrimPrefix(f.path, "."), f.cause))
		}
	}
	return errors.Join(errs...)
}

// each returns the faults that check finds in the rows of a list.
func each[R any](field string, rows []R, check func(*R) *fault) (all *fault) {
	if len(rows) > maxRows {
		return tooMany(len(rows)).in(field)
	}
	for i := range rows {
		if f := check(&rows[i]); f != nil {
			all = all.and(f.at(nameOf(reflect.ValueOf(rows[i])), i))
		}
	}
	return all.in(field)
}

// nameOf returns what a list calls one of its elements, or "" for those that go
// by position.
func nameOf(element reflect.Value) string {
	switch element.Type() {
	case reflect.TypeFor[Share](), reflect.TypeFor[KitStep](), reflect.TypeFor[KitItem](), reflect.TypeFor[int](),
		reflect.TypeFor[CharismaRow](), reflect.TypeFor[Rate](), reflect.TypeFor[MaterialRow](), reflect.TypeFor[Dim](), reflect.TypeFor[Spell]():
		return ""
	case reflect.TypeFor[Type]():
		return element.Interface().(Type).String()
	}
	return leadingName(element)
}

// leadingName is [nameOf] for an element that is known to be a name, or to start with one.
func leadingName(element reflect.Value) string {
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
func fold[S ~string](name S) string { return spelling.Fold(string(name)) }
