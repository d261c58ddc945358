package trial

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item/notice"
)

// A Constant is a string constant as its package declares it. Comment is the one above it or beside it,
// on one line.
type Constant struct{ Name, Value, Comment string }

// Constants reads the typed string constants of the package in a folder from its source. It returns them by
// the name of their type, in the order of declaration.
func Constants(tb testing.TB, dir string) map[string][]Constant {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("%s has no Go files; error: %v", dir, err)
	}
	byType := map[string][]Constant{}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			tb.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			of, typed := spec.Type.(*ast.Ident)
			if imported, ok := spec.Type.(*ast.SelectorExpr); ok {
				of, typed = imported.Sel, true
			}
			if literal, ok := spec.Values[0].(*ast.BasicLit); ok && typed && literal.Kind == token.STRING {
				value, _ := strconv.Unquote(literal.Value) // the parser has accepted it
				comment := strings.Join(strings.Fields(spec.Doc.Text()+spec.Comment.Text()), " ")
				byType[of.Name] = append(byType[of.Name], Constant{spec.Names[0].Name, value, comment})
			}
		}
	}
	return byType
}

// Values returns the value of each constant.
func Values[T ~string](constants []Constant) (values []T) {
	for _, c := range constants {
		values = append(values, T(c.Value))
	}
	return values
}

// AllIDs returns every id that the library declares. root is the way to the module's folder.
func AllIDs(tb testing.TB, root string) (all []notice.ID) {
	tb.Helper()
	for _, dir := range []string{"item/notice", "internal/ids"} {
		all = append(all, Values[notice.ID](Constants(tb, filepath.Join(root, dir))["ID"])...)
	}
	return all
}
