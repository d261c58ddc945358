package docs_test

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the generated parts of the manual")

// wantPage compares a page with what it should be, or writes that.
func wantPage(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if read(t, path) != want {
		t.Errorf("%s is out of date: run go test ./docs -update", path)
	}
}

// excerpt matches a block of code that is cut from the starter game, with the comment that names its function.
var excerpt = regexp.MustCompile("(?s)<!-- starter: (\\w+) -->\n```go\n.*?```")

// starterFunctions returns the source of each function of the starter game, with its comment.
func starterFunctions(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("../examples/starter/*.go")
	if err != nil {
		t.Fatal(err)
	}
	functions := map[string]string{}
	for _, path := range paths {
		source, files := read(t, path), token.NewFileSet()
		file, err := parser.ParseFile(files, path, source, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && !strings.HasSuffix(path, "_test.go") {
				start := f.Pos()
				if f.Doc != nil {
					start = f.Doc.Pos()
				}
				functions[f.Name.Name] = source[files.Position(start).Offset:files.Position(f.End()).Offset]
			}
		}
	}
	return functions
}

func TestTheGuideIsCutFromTheStarterGame(t *testing.T) {
	functions := starterFunctions(t)
	for _, page := range []string{"game.md", "events.md"} {
		if !excerpt.MatchString(read(t, page)) {
			t.Errorf("%s has no excerpt", page)
		}
		wantPage(t, page, excerpt.ReplaceAllStringFunc(read(t, page), func(block string) string {
			name := excerpt.FindStringSubmatch(block)[1]
			if functions[name] == "" {
				t.Errorf("%s shows %s, which the starter lacks", page, name)
			}
			return "<!-- starter: " + name + " -->\n```go\n" + functions[name] + "\n```"
		}))
	}
}
