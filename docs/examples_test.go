package docs_test

import (
	"bytes"
	"errors"
	"go/ast"
	"go/doc"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
)

func TestEveryExampleIsAWholeProgramWithCheckedOutput(t *testing.T) {
	trial.Slow(t)
	files, found := token.NewFileSet(), 0
	checker := types.Config{Importer: importer.ForCompiler(files, "gc", publicPackage)}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.ParseComments)
		if err != nil {
			return err
		}
		for _, example := range doc.Examples(file) {
			found++
			if err := compile(&checker, files, example); err != nil {
				t.Errorf("%s: Example%s: %v", path, example.Name, err)
			}
		}
		return nil
	})
	if err != nil || found == 0 {
		t.Errorf("%d examples: %v", found, err)
	}
}

// compile checks the program that pkg.go.dev shows for an example.
func compile(checker *types.Config, files *token.FileSet, example *doc.Example) error {
	switch {
	case example.Play == nil:
		return errors.New("it uses something that is not in its file")
	case example.Output == "":
		return errors.New("it has no output")
	}
	var text bytes.Buffer
	if err := format.Node(&text, files, example.Play); err != nil {
		return err
	}
	program, err := parser.ParseFile(files, "main.go", &text, 0)
	if err == nil {
		_, err = checker.Check("main", files, []*ast.File{program}, nil)
	}
	return err
}

// publicPackage opens the compiled form of a package that any program may import.
func publicPackage(path string) (io.ReadCloser, error) {
	if strings.Contains(path, "/internal/") {
		return nil, errors.New("it is internal")
	}
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}
