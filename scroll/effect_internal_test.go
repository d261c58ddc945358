package scroll

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/inkwick/inkwick/item/rules"
)

// declaredEffects returns the values of the constants of type rules.Effect, from their source.
func declaredEffects(t *testing.T) (declared []rules.Effect) {
	t.Helper()
	files, err := filepath.Glob("../item/rules/*.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, _ := node.(*ast.ValueSpec)
			if spec == nil || len(spec.Values) != 1 {
				continue
			}
			if of, _ := spec.Type.(*ast.Ident); of != nil && of.Name == "Effect" {
				value, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
				declared = append(declared, rules.Effect(value))
			}
		}
	}
	return declared
}

func TestEveryBuiltInEffectHasOneRowWithARule(t *testing.T) {
	declared := declaredEffects(t)
	for _, name := range declared {
		if row := effectOf(name); row.name != name || row.rule == nil {
			t.Errorf("the effect %q has no rule", name)
		}
	}
	if len(effects) != len(declared) {
		t.Errorf("%d rows for %d effects", len(effects), len(declared))
	}
}
