package sample

import (
	"reflect"
	"sync"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Games returns the built-in rulesets, which the caller must not change.
var Games = sync.OnceValue(func() (games []*rules.Ruleset) {
	for _, name := range rules.Names() {
		r, _ := rules.Named(name)
		games = append(games, r)
	}
	return games
})

// settings has, for each switch, the values that some game gives it.
var settings = sync.OnceValue(func() [][]reflect.Value {
	unreleased := rules.NetHack500()
	unreleased.Books.Wear, unreleased.Books.Related = rules.WearOneUse, rules.RelatedForAdepts

	values := make([][]reflect.Value, len(switches(unreleased)))
	for _, game := range append([]*rules.Ruleset{unreleased}, Games()...) {
	next:
		for i, value := range switches(game) {
			for _, known := range values[i] {
				if known.Equal(value) {
					continue next
				}
			}
			values[i] = append(values[i], value)
		}
	}
	return values
})

// switches returns the fields of a ruleset that are flags, figures or enums.
func switches(r *rules.Ruleset) (fields []reflect.Value) {
	for _, group := range fieldsOf(reflect.ValueOf(r).Elem()) {
		if group.Kind() != reflect.Struct {
			continue
		}
		for _, field := range fieldsOf(group) {
			if field.Type().Comparable() && field.Type() != reflect.TypeFor[rules.Kind]() {
				fields = append(fields, field)
			}
		}
	}
	return fields
}

func fieldsOf(v reflect.Value) []reflect.Value {
	var fields []reflect.Value
	for _, field := range reflect.VisibleFields(v.Type()) {
		if !field.Anonymous {
			fields = append(fields, v.FieldByIndex(field.Index))
		}
	}
	return fields
}

// Mix returns a built-in ruleset with some switches and quirks set as in other games, and
// now and then a figure that no game has, or classes and effects of its own. It may be invalid.
func Mix(dice rng.Source) *rules.Ruleset {
	r := One(dice, Games()...).Clone()
	r.Name += " with house rules"
	rarity := One(dice, 16, 4, 2)
	for i, field := range switches(r) {
		if Rarely(dice, rarity) {
			field.Set(One(dice, settings()[i]...))
			if Rarely(dice, 6) {
				stretch(dice, field)
			}
		}
	}
	for _, q := range Some(dice, rarity, quirk.All()...) {
		if r.Quirks.Has(q) {
			r.Quirks.Remove(q)
		} else {
			r.Quirks.Add(q)
		}
	}
	if Rarely(dice, 3) {
		ownClasses(dice, r)
		withEffects(dice, r, 8)
	}
	return r
}

// stretch sets a figure, or those of a span, to an extreme.
func stretch(dice rng.Source, field reflect.Value) {
	switch field.Kind() {
	case reflect.Int:
		field.SetInt(One[int64](dice, 1, 0, 2, 100, 1_000_000))
	case reflect.Struct:
		for _, part := range fieldsOf(field) {
			stretch(dice, part)
		}
	}
}
