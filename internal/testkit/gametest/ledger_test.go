package gametest_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// A ledger has an entry for each item that the present move may touch. Most items are the same as in the
// move before, so it keeps the entries of that move too, and copies and validates only what has changed.
type ledger struct {
	entries, earlier []*entry

	// memory is the latest copy of the hero's, and validMemory the latest that has passed Validate.
	memory, validMemory *item.Memory
}

// An entry is what the host has been told of an item.
type entry struct {
	state      *item.State // by which the item is found
	live, told item.Item
	left       int

	// valid is set if told has passed Validate.
	valid bool
}

// reopen starts the next move.
func (l *ledger) reopen() { l.entries, l.earlier = l.earlier[:0], l.entries }

// entry returns that of an item. An item that is new to the move is taken as it is.
func (l *ledger) entry(it item.Item) *entry {
	state := it.Common()
	if e := find(l.entries, state); e != nil {
		return e
	}
	e := find(l.earlier, state)
	if e == nil {
		e = &entry{state: state, live: it, told: copyOf(it)}
	}
	e.tell()
	e.left, l.entries = state.Quantity(), append(l.entries, e)
	return e
}

// copyOfMemory returns a copy that must not be changed.
func (l *ledger) copyOfMemory(m *item.Memory) *item.Memory {
	if l.memory == nil || !equalMemory(l.memory, m) {
		l.memory = m.Clone()
	}
	return l.memory
}

func find(entries []*entry, state *item.State) *entry {
	for _, e := range entries {
		if e.state == state {
			return e
		}
	}
	return nil
}

// tell notes that the host knows the item as it is.
func (e *entry) tell() {
	if !equal(e.live, e.told) {
		e.told, e.valid = copyOf(e.live), false
	}
}

func copyOf(it item.Item) item.Item {
	c := reflect.New(reflect.TypeOf(it).Elem())
	c.Elem().Set(reflect.ValueOf(it).Elem())
	if gear, ok := c.Interface().(*item.Gear); ok {
		gear.Traits = slices.Clone(gear.Traits)
	}
	return c.Interface().(item.Item)
}

// equal is [reflect.DeepEqual] for the library's items, at a tenth of the cost.
func equal(a, b item.Item) bool {
	switch a := a.(type) {
	case *spellbook.Book:
		return equalTo(a, b)
	case *scroll.Scroll:
		return equalTo(a, b)
	case *lamp.Lamp:
		return equalTo(a, b)
	case *marker.Marker:
		return equalTo(a, b)
	}
	g, h := item.GearOf(a), item.GearOf(b)
	numbers := func(g *item.Gear) [8]int {
		return [...]int{g.Plus, g.Charges, g.Recharged, g.Blast, g.Fuel, g.Wetness, g.Weight, g.Price}
	}
	return h != nil && g.Type() == h.Type() && g.State == h.State && slices.Equal(g.Traits, h.Traits) && g.Noun == h.Noun &&
		numbers(g) == numbers(h) && g.Lit == h.Lit && g.Secret == h.Secret
}

func equalTo[T comparable](a *T, b any) bool {
	other, ok := b.(*T)
	return ok && *a == *other
}

func equalMemory(a, b *item.Memory) bool {
	return slices.Equal(a.Spells, b.Spells) && slices.Equal(a.Discoveries, b.Discoveries) && maps.Equal(a.Names, b.Names) &&
		slices.Equal(a.Labels, b.Labels) && slices.Equal(a.Wards, b.Wards) && a.Study == b.Study && a.LastTicket == b.LastTicket &&
		maps.Equal(a.Cooldowns, b.Cooldowns)
}

func TestTheComparisonsReadEveryField(t *testing.T) {
	readsEveryField(t, func(a, b *item.Gear) bool { return equal(a, b) })
	readsEveryField(t, equalMemory)
}

func readsEveryField[T any](t *testing.T, same func(a, b *T) bool) {
	for i := range reflect.TypeFor[T]().NumField() {
		changed := new(T)
		field := reflect.ValueOf(changed).Elem().Field(i)
		if field.Kind() == reflect.Struct {
			field = field.Field(0)
		}
		switch field.Kind() {
		case reflect.String:
			field.SetString("x")
		case reflect.Bool:
			field.SetBool(true)
		case reflect.Slice:
			field.Set(reflect.MakeSlice(field.Type(), 1, 1))
		case reflect.Map:
			field.Set(reflect.MakeMap(field.Type()))
			field.SetMapIndex(reflect.Zero(field.Type().Key()), reflect.Zero(field.Type().Elem()))
		default:
			field.SetInt(1)
		}
		if same(changed, new(T)) {
			t.Errorf("a change to %s goes unseen", reflect.TypeFor[T]().Field(i).Name)
		}
	}
}
