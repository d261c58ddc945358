package inkwick_test

import (
	"go/doc"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// pkg.go.dev shows an example as a whole program only if all that it uses is in the example's own file.
func TestEveryExampleIsAWholeProgramWithCheckedOutput(t *testing.T) {
	found := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(filepath.ToSlash(path), "/")
		if err != nil || !strings.HasSuffix(path, "_test.go") || top == "docs" || top == "examples" || top == "internal" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return err
		}
		for _, example := range doc.Examples(file) {
			if found++; example.Play == nil {
				t.Errorf("%s: Example%s uses something that is not in its file", path, example.Name)
			}
			if example.Output == "" {
				t.Errorf("%s: Example%s has no output", path, example.Name)
			}
		}
		return nil
	})
	if err != nil || found == 0 {
		t.Errorf("%d examples: %v", found, err)
	}
}
