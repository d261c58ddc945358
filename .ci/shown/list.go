package main

import (
	"go/ast"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// An index notes which of the library's exports are shown.
type index struct {
	exports []export
	at      map[place]string // their names, by the place of the declaration, which is the same in a package's tests
	shown   map[string]bool
}

type place struct {
	file, name string
	line       int
}

func placeOf(p *packages.Package, object types.Object) place {
	position := p.Fset.Position(object.Pos())
	return place{position.Filename, object.Name(), position.Line}
}

// list returns the facts of the exports that the README, the manual, the package overviews, the godoc
// examples and the starter game show.
func list(dir string) ([]string, error) {
	loaded, err := load(dir, true)
	if err != nil {
		return nil, err
	}
	x := newIndex(exports(loaded))
	for _, p := range loaded {
		x.readPrograms(p)
		for _, file := range p.Syntax {
			if isPublic(p) {
				x.readText(file.Doc.Text(), p.Name)
			}
		}
	}
	pages, err := filepath.Glob(filepath.Join(dir, "docs", "*.md"))
	if err != nil {
		return nil, err
	}
	for _, page := range append(pages, filepath.Join(dir, "README.md")) {
		text, err := os.ReadFile(page)
		if err != nil {
			return nil, err
		}
		if filepath.Base(page) != "architecture.md" { // that page is for those who change the library
			x.readText(string(text), "")
		}
	}
	var facts []string
	for _, e := range x.exports {
		if x.shown[e.name] {
			facts = append(facts, e.facts()...)
		}
	}
	slices.Sort(facts)
	return facts, nil
}

func newIndex(exports []export) index {
	x := index{exports, map[place]string{}, map[string]bool{}}
	for _, e := range exports {
		if !e.borrowed || x.at[e.place] == "" {
			x.at[e.place] = e.name
		}
	}
	return x
}

// show notes a name, and the type whose member it is.
func (x index) show(name string) {
	x.shown[name], x.shown[ownerOf(name)] = true, true
}

// readPrograms notes what the starter game and the godoc examples use.
func (x index) readPrograms(p *packages.Package) {
	if strings.Contains(p.PkgPath, "/internal/") {
		return
	}
	for _, file := range p.Syntax {
		for _, node := range programsIn(p, file) {
			for node := range ast.Preorder(node) {
				if id, ok := node.(*ast.Ident); ok && p.TypesInfo.Uses[id] != nil {
					if name := x.at[placeOf(p, p.TypesInfo.Uses[id])]; name != "" {
						x.show(name)
					}
				}
			}
		}
	}
}

// programsIn returns the parts of a file that a user is shown.
func programsIn(p *packages.Package, file *ast.File) (parts []ast.Node) {
	path := filepath.ToSlash(p.Fset.Position(file.Pos()).Filename)
	if base := filepath.Base(path); strings.Contains(path, "/examples/starter/") ||
		strings.HasPrefix(base, "example_") && strings.HasSuffix(base, "_test.go") {
		return []ast.Node{file}
	}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && strings.HasPrefix(f.Name.Name, "Example") {
			parts = append(parts, f)
		}
	}
	return parts
}

var (
	// code matches what a page or an overview sets as code: a fenced block, a span, an indented line or a link.
	code = regexp.MustCompile("(?s)```go\n.*?```|`[^`\n]+`|\n\t[^\n]*|\\[[\\w.*/-]+\\]")
	word = regexp.MustCompile(`\w+`)
	pair = regexp.MustCompile(`(\w+)\.(\w+)(?:\.(\w+))?`)
)

// readText notes the names in a page, or in the overview of the package own. A name counts if the text has it
// after its package or type. It also counts if it stands in code, and so does its package or type.
func (x index) readText(text, own string) {
	qualified, words := map[string]bool{}, map[string]bool{own: true}
	for _, m := range pair.FindAllStringSubmatch(text, -1) {
		qualified[m[1]+"."+m[2]], qualified[m[2]+"."+m[3]] = true, true
	}
	for _, w := range word.FindAllString(strings.Join(code.FindAllString(text, -1), " "), -1) {
		words[w] = true
	}
	inCode := func(name string) bool { return words[name] }
	for _, e := range x.exports {
		parts := strings.Split(e.name, ".")
		owner, last := parts[len(parts)-2], parts[len(parts)-1]
		// A game holds a *Scene in a variable called scene.
		if qualified[owner+"."+last] || inCode(last) && (inCode(owner) || qualified[strings.ToLower(owner)+"."+last]) {
			x.show(e.name)
		}
	}
}
