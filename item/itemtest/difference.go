package itemtest

import (
	"cmp"
	"maps"
	"reflect"

	"github.com/inkwick/inkwick/item"
)

// difference returns the path of a field in which two games differ, or "" if they are equal. Unlike
// [reflect.DeepEqual], it passes over functions, over events that the games have kept, and over the
// library's workings in a scene.
func difference(a, b any) string {
	if path, differ := (comparison{}).differ(reflect.ValueOf(a), reflect.ValueOf(b)); differ {
		return "game" + path
	}
	return ""
}

// A comparison has the pairs of pointers, maps and slices that it has been to, since they may lead in a circle.
type comparison map[visit]bool

type visit struct {
	a, b   uintptr
	of     reflect.Type
	length int
}

func (c comparison) differ(a, b reflect.Value) (path string, differ bool) {
	switch {
	case !a.IsValid() || !b.IsValid():
		return "", a.IsValid() != b.IsValid()
	case a.Type() != b.Type():
		return "", true
	case a.Type() == reflect.TypeFor[item.Event]() || a.Type() == reflect.TypeFor[item.Host]():
		return "", false
	}
	switch a.Kind() {
	case reflect.Func, reflect.UnsafePointer: // the second is in an atomic.Pointer, as a log.Logger has
		return "", false
	case reflect.Chan:
		return "", a.Len() != b.Len()
	case reflect.Interface:
		return c.differ(a.Elem(), b.Elem())
	case reflect.Pointer:
		if c.settled(a, b, 0) {
			return "", false
		}
		return c.differ(a.Elem(), b.Elem())
	case reflect.Struct:
		return c.structsDiffer(a, b)
	case reflect.Slice, reflect.Array:
		return c.listsDiffer(a, b)
	case reflect.Map:
		return c.mapsDiffer(a, b)
	case reflect.Float32, reflect.Float64:
		return "", cmp.Compare(a.Float(), b.Float()) != 0
	}
	return "", !a.Equal(b)
}

// settled reports whether two references lead to one thing, or have been followed before.
func (c comparison) settled(a, b reflect.Value, length int) bool {
	pair := visit{a.Pointer(), b.Pointer(), a.Type(), length}
	again := c[pair]
	c[pair] = true
	return again || pair.a == pair.b
}

func (c comparison) structsDiffer(a, b reflect.Value) (path string, differ bool) {
	for i := range a.NumField() {
		field := a.Type().Field(i)
		if a.Type() == reflect.TypeFor[item.Scene]() && !field.IsExported() {
			continue
		}
		if path, differ := c.differ(a.Field(i), b.Field(i)); differ {
			return "." + field.Name + path, true
		}
	}
	return "", false
}

func (c comparison) listsDiffer(a, b reflect.Value) (path string, differ bool) {
	if differ = a.Len() != b.Len(); differ || a.Kind() == reflect.Slice && c.settled(a, b, a.Len()) {
		return "", differ
	}
	for i := 0; i < a.Len() && !differ; i++ {
		path, differ = c.differ(a.Index(i), b.Index(i))
	}
	return path, differ
}

// mapsDiffer matches keys by their contents, since those of two games may be different pointers to equal things.
func (c comparison) mapsDiffer(a, b reflect.Value) (path string, differ bool) {
	if differ = a.Len() != b.Len(); differ || c.settled(a, b, 0) {
		return "", differ
	}
	for pair := a.MapRange(); !differ && pair.Next(); {
		if value := b.MapIndex(pair.Key()); value.IsValid() {
			path, differ = c.differ(pair.Value(), value)
		} else {
			differ = !c.hasLike(b, pair.Key(), pair.Value())
		}
	}
	return path, differ
}

func (c comparison) hasLike(m, key, value reflect.Value) bool {
	for pair := m.MapRange(); pair.Next(); {
		attempt := maps.Clone(c) // a pair that differs must not count as settled
		if _, differ := attempt.differ(key, pair.Key()); !differ {
			if _, differ := attempt.differ(value, pair.Value()); !differ {
				return true
			}
		}
	}
	return false
}
