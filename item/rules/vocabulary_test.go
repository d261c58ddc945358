package rules_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// constants returns the values of a package's typed string constants, by the name of the type.
func constants(t *testing.T, dir string) map[string][]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	values := map[string][]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			of, typed := spec.Type.(*ast.Ident)
			if literal, ok := spec.Values[0].(*ast.BasicLit); ok && typed && literal.Kind == token.STRING {
				value, _ := strconv.Unquote(literal.Value)
				values[of.Name] = append(values[of.Name], value)
			}
		}
	}
	return values
}

func firstOfType(r *rules.Ruleset, name string) (first reflect.Value) {
	visit(reflect.ValueOf(r), func(v reflect.Value) {
		if v.Type().Name() == name && !first.IsValid() {
			first = v
		}
	})
	return first
}

func unheardOf(err error) bool { return err != nil && strings.Contains(err.Error(), "is none of") }

func TestValidateKnowsEveryConstantAndNoOtherValue(t *testing.T) {
	enums := constants(t, ".")
	for _, open := range []string{"Role", "Region", "Shop", "Trait"} {
		delete(enums, open)
	}
	if len(enums) < 40 {
		t.Fatalf("found only %d enums", len(enums))
	}
	for name, values := range enums {
		r := rules.NetHack500()
		field := firstOfType(r, name)
		for _, value := range append(values, "bogus") {
			field.SetString(value)
			if err := r.Validate(); unheardOf(err) != (value == "bogus") {
				t.Errorf("%s %q: got %v", name, value, err)
			}
		}
	}
}

func TestEveryTraitBelongsToOneSortOfRow(t *testing.T) {
	for _, trait := range constants(t, ".")["Trait"] {
		homes := 0
		for i := range 3 {
			r := rules.NetHack500()
			[]*rules.Traits{&r.Books.Rows[0].Traits, &r.Books.Covers[0].Traits, &r.Roles[0].Traits}[i].Add(rules.Trait(trait))
			if r.Validate() == nil {
				homes++
			}
		}
		if homes != 1 {
			t.Errorf("%q is allowed on %d sorts of row", trait, homes)
		}
	}
}

func TestEveryQuirkIsListedOnceAndValid(t *testing.T) {
	var declared []quirk.Quirk
	for _, value := range constants(t, "quirk")["Quirk"] {
		declared = append(declared, quirk.Quirk(value))
	}
	slices.Sort(declared)
	if listed := slices.Sorted(slices.Values(quirk.All())); !slices.Equal(declared, slices.Compact(listed)) {
		t.Errorf("declared %v\nlisted %v", declared, quirk.All())
	}
	r := rules.NetHack500()
	r.Quirks.Add(declared...)
	if err := r.Validate(); err != nil {
		t.Error(err)
	}
}
