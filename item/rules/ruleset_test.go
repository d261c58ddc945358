package rules_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item/rules"
)

func TestNamedFindsAGameAsPeopleTypeIt(t *testing.T) {
	for _, name := range rules.Names() {
		if r, err := rules.Named(" " + strings.ToUpper(name) + "\n"); err != nil || r.Name != name {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := rules.Named("angband"); !errors.Is(err, rules.ErrUnknownRuleset) || !strings.Contains(err.Error(), "evilhack") {
		t.Errorf("got %v, want the list of games", err)
	}
}

// visit calls do for a value and everything within it.
func visit(v reflect.Value, do func(reflect.Value)) {
	do(v)
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			visit(v.Elem(), do)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			visit(v.Field(i), do)
		}
	case reflect.Slice:
		for i := range v.Len() {
			visit(v.Index(i), do)
		}
	}
}

func wantNothingShared(t *testing.T, a, b *rules.Ruleset) {
	t.Helper()
	holds := func(v reflect.Value) bool {
		return (v.Kind() == reflect.Pointer || v.Kind() == reflect.Map) && !v.IsNil() || v.Kind() == reflect.Slice && v.Cap() > 0
	}
	owned := map[uintptr]bool{}
	visit(reflect.ValueOf(a), func(v reflect.Value) {
		if holds(v) {
			owned[v.Pointer()] = true
		}
	})
	visit(reflect.ValueOf(b), func(v reflect.Value) {
		if holds(v) && owned[v.Pointer()] {
			t.Errorf("%s: a %v is shared", a.Name, v.Type())
		}
	})
}

func TestConstructorsAndClonesShareNothing(t *testing.T) {
	again := games(t)
	for i, r := range games(t) {
		wantNothingShared(t, r, again[i])

		// An empty list would hide a field that Clone forgets.
		steps := 20 // a step has steps in turn, without end
		visit(reflect.ValueOf(r), func(v reflect.Value) {
			if v.Type() == reflect.TypeFor[[]rules.Spell]() {
				if steps--; steps < 0 {
					return
				}
			}
			switch {
			case v.Kind() == reflect.Slice && v.Len() == 0:
				v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			case v.Kind() == reflect.Pointer && v.IsNil():
				v.Set(reflect.New(v.Type().Elem()))
			}
		})
		clone := r.Clone()
		wantNothingShared(t, r, clone)
		if !reflect.DeepEqual(r, clone) {
			t.Errorf("%s differs from its clone", r.Name)
		}
	}
}

func TestASetHoldsWhatWasAddedAndLeavesItsCopiesAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var set rules.Set[string]
		model := map[string]bool{}
		for range rapid.IntRange(1, 20).Draw(t, "steps") {
			copied, before := set, slices.Clone(set)
			name := rapid.SampledFrom([]string{"a", "b", "c", "d"}).Draw(t, "name")
			if rapid.Bool().Draw(t, "add") {
				set.Add(name)
				model[name] = true
			} else {
				set.Remove(name)
				delete(model, name)
			}
			if set.Has(name) != model[name] || len(set) != len(model) || !slices.Equal(copied, before) {
				t.Fatalf("%v became %v, and its copy %v", before, set, copied)
			}
		}
	})
}

func TestATypeReadsBackFromItsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rules.Scroll.Of(rules.Kind(rapid.String().Draw(t, "kind")))
		text, _ := want.MarshalText()
		var got rules.Type
		if err := got.UnmarshalText(text); err != nil || got != want {
			t.Fatalf("got %v, %v", got, err)
		}
	})
	if err := new(rules.Type).UnmarshalText([]byte("fire")); !errors.Is(err, rules.ErrUnknownKind) {
		t.Errorf("a kind without a class gave %v", err)
	}
}
