package main

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/invopop/jsonschema"

	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/rules"
)

// words describes a string type. It is an enum if the type is closed. If a game may add words, it offers
// the library's and accepts any other.
func (s *source) words(t reflect.Type) *jsonschema.Schema {
	name := t.String()
	closed, offered := slices.Clone(s.allowed[name]), []string(nil)
	for _, w := range s.declared[name] {
		offered = append(offered, w.value)
	}
	switch t {
	case reflect.TypeFor[rules.Effect]():
		closed = append(closed, variant.Effects...)
	case reflect.TypeFor[rules.Beatitude]():
		closed = slices.Concat(offered, []string{rules.Beatitude("").String()})
	case reflect.TypeFor[rules.Kind]():
		offered = nil // the kinds depend on the base
	case reflect.TypeFor[rules.Race]():
		offered = spelling.Race.Words()
	case reflect.TypeFor[rules.Material]():
		offered = spelling.Material.Words()
	}
	switch {
	case closed != nil:
		return s.enum(name, closed)
	case offered != nil:
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{s.enum(name, offered), {Type: "string"}}}
	}
	return &jsonschema.Schema{Type: "string"}
}

// enum lists values of a type. Their comments go in "enumDescriptions", which editors show beside each choice.
func (s *source) enum(of string, values []string) *jsonschema.Schema {
	schema := new(jsonschema.Schema)
	var comments []string
	for _, value := range slices.Compact(slices.Sorted(slices.Values(values))) {
		schema.Enum = append(schema.Enum, value)
		comments = append(comments, s.commentOn(of, value))
	}
	if cmp.Or(comments...) != "" {
		schema.Extras = map[string]any{"enumDescriptions": comments}
	}
	return schema
}

func (s *source) commentOn(of, value string) string {
	for _, w := range s.declared[of] {
		if w.value == value && w.comment != "" {
			return w.comment
		}
	}
	return ""
}
