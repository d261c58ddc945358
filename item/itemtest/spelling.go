package itemtest

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A dictionary has the words that a scene may use.
type dictionary struct {
	// known has the words of the library and the ruleset, by their Go type.
	known map[reflect.Type]rules.Set[string]
	own   rules.Set[string]
}

func (c Strict) dictionary(r *rules.Ruleset) *dictionary {
	d := &dictionary{own: slices.Concat(c.Words, r.OwnWords), known: map[reflect.Type]rules.Set[string]{
		reflect.TypeFor[item.Condition](): spelling.Condition.Words(),
		reflect.TypeFor[item.Trait]():     spelling.GearTrait.Words(),
		reflect.TypeFor[item.Feature]():   spelling.Feature.Words(),
	}}
	d.learn(reflect.ValueOf(r).Elem())
	return d
}

// learn adds every string in a value.
func (d *dictionary) learn(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		words := d.known[v.Type()]
		words.Add(v.String())
		d.known[v.Type()] = words
	case reflect.Struct:
		for i := range v.NumField() {
			d.learn(v.Field(i))
		}
	case reflect.Slice:
		for i := range v.Len() {
			d.learn(v.Index(i))
		}
	}
}

// misspelt returns an error for each unknown word of a scene.
func (d *dictionary) misspelt(s *item.Scene) []error {
	hero := &s.Hero
	errs := slices.Concat(
		unknown(d, "the hero's condition", hero.Is...),
		unknown(d, "the hero's school", slices.Sorted(maps.Keys(hero.Skills))...),
		unknown(d, "the region", s.Place.Region),
		unknown(d, "the place's feature", s.Place.Is...))
	if len(s.Rules.Roles) > 0 {
		errs = append(errs, unknown(d, "the hero's role", hero.Role)...)
	}
	if spelling.Suggest(string(hero.Race), d.known[reflect.TypeFor[rules.Race]()]) != "" {
		errs = append(errs, unknown(d, "the hero's race", hero.Race)...)
	}
	for _, m := range monstersOf(s) {
		errs = append(errs, unknown(d, "a monster's condition", m.Is...)...)
	}
	for _, it := range listed(s) {
		if gear := item.GearOf(it); gear != nil {
			errs = append(errs, unknown(d, "an item's trait", gear.Traits...)...)
		}
	}
	slices.SortFunc(errs, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return slices.CompactFunc(errs, func(a, b error) bool { return a.Error() == b.Error() })
}

func unknown[W ~string](d *dictionary, what string, words ...W) (errs []error) {
	known := d.known[reflect.TypeFor[W]()]
	for _, word := range words {
		if word == "" || slices.Contains(known, string(word)) || slices.Contains(d.own, string(word)) {
			continue
		}
		advice := "if it is the game's own, list it in Strict.Words"
		if near := spelling.Suggest(string(word), slices.Concat(known, d.own)); near != "" {
			advice = fmt.Sprintf("did you mean %q?", near)
		}
		errs = append(errs, fmt.Errorf("%w: %s %q is unknown: %s", item.ErrInvalid, what, word, advice))
	}
	return errs
}
