package docs_test

import (
	"go/ast"
	"go/doc/comment"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePath = "github.com/inkwick/inkwick"

var (
	bracketed = regexp.MustCompile(`(?:^|[^\w\]])(\[\*?(?:[\w./-]+\.)?[A-Z]\w*\])`)
	qualified = regexp.MustCompile(`\b([a-z]+)\.([A-Z]\w*)`)
)

// A godoc is what the documentation of one public package shows.
type godoc struct {
	imports map[string]string // paths by name
	names   map[string]bool   // what a link can lead to, such as "Book" and "Book.Read"
	prose   []*ast.CommentGroup
	inCode  []*ast.CommentGroup // those of fields and of grouped constants, which are shown as they are written
}

func (g *godoc) addFile(file *ast.File) {
	g.prose = append(g.prose, file.Doc)
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		g.imports[path.Base(imported)] = imported
	}
	ast.FileExports(file)
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			g.addFunc(decl)
		case *ast.GenDecl:
			g.prose = append(g.prose, decl.Doc)
			for _, spec := range decl.Specs {
				g.addSpec(spec)
			}
		}
	}
}

func (g *godoc) addFunc(decl *ast.FuncDecl) {
	name := decl.Name.Name
	if decl.Recv != nil {
		name = typeName(decl.Recv.List[0].Type) + "." + name
	}
	if ast.IsExported(name) {
		g.names[name] = true
		g.prose = append(g.prose, decl.Doc)
	}
}

func (g *godoc) addSpec(spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		g.inCode = append(g.inCode, spec.Doc, spec.Comment)
		for _, name := range spec.Names {
			g.names[name.Name] = true
		}
	case *ast.TypeSpec:
		g.names[spec.Name.Name] = true
		g.prose = append(g.prose, spec.Doc)
		ast.Inspect(spec.Type, func(node ast.Node) bool {
			field, isField := node.(*ast.Field)
			if isField {
				g.inCode = append(g.inCode, field.Doc, field.Comment)
				for _, name := range field.Names {
					g.names[spec.Name.Name+"."+name.Name] = true
				}
			}
			return !isField
		})
	}
}

// typeName returns "T" for a receiver such as *T[K].
func typeName(receiver ast.Expr) string {
	for node := range ast.Preorder(receiver) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}

// godocs returns the documentation of the public packages, by import path.
func godocs(t *testing.T, files *token.FileSet) map[string]*godoc {
	t.Helper()
	all := map[string]*godoc{}
	err := filepath.WalkDir("..", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{"internal", "examples", "testdata", ".ci", ".git"}, entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
			file, err := parser.ParseFile(files, name, nil, parser.ParseComments)
			if err != nil {
				return err
			}
			pkg := modulePath + strings.TrimPrefix(filepath.ToSlash(filepath.Dir(name)), "..")
			if all[pkg] == nil {
				all[pkg] = &godoc{imports: map[string]string{}, names: map[string]bool{}}
			}
			all[pkg].addFile(file)
		}
		return nil
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("no packages: %v", err)
	}
	return all
}

// spans returns the running text of some blocks, without their code.
func spans(blocks []comment.Block) (found []comment.Text) {
	for _, block := range blocks {
		switch block := block.(type) {
		case *comment.Paragraph:
			found = append(found, block.Text...)
		case *comment.List:
			for _, entry := range block.Items {
				found = append(found, spans(entry.Content)...)
			}
		}
	}
	return found
}

// textFaults finds brackets that are shown as they are, and names that the library lacks.
func textFaults(all map[string]*godoc, text string) (faults []string) {
	for _, match := range bracketed.FindAllStringSubmatch(text, -1) {
		faults = append(faults, match[1]+" is not shown as a link")
	}
	for _, match := range qualified.FindAllStringSubmatch(text, -1) {
		for pkg, g := range all {
			if path.Base(pkg) == match[1] && !g.names[match[2]] {
				faults = append(faults, match[0]+" does not exist")
			}
		}
	}
	return faults
}

func proseFaults(all map[string]*godoc, g *godoc, text string) (faults []string) {
	reader := comment.Parser{
		LookupPackage: func(name string) (string, bool) { return g.imports[name], g.imports[name] != "" },
		LookupSym:     func(recv, name string) bool { return g.names[strings.TrimPrefix(recv+"."+name, ".")] },
	}
	for _, span := range spans(reader.Parse(text).Content) {
		switch span := span.(type) {
		case comment.Plain:
			faults = append(faults, textFaults(all, string(span))...)
		case *comment.DocLink:
			target, name := all[span.ImportPath], strings.TrimPrefix(span.Recv+"."+span.Name, ".")
			if strings.HasPrefix(span.ImportPath, modulePath) && (target == nil || name != "" && !target.names[name]) {
				faults = append(faults, "the link to "+path.Base(span.ImportPath)+"."+name+" is dead")
			}
		}
	}
	return faults
}

// Godoc makes a link only outside a declaration, and only to a package that the comment's own package imports.
func TestGodocLinksAreShownAndLeadSomewhere(t *testing.T) {
	files := token.NewFileSet()
	all := godocs(t, files)
	for _, g := range all {
		for _, group := range g.prose {
			for _, fault := range proseFaults(all, g, group.Text()) {
				t.Errorf("%s: %s", files.Position(group.Pos()), fault)
			}
		}
		for _, group := range g.inCode {
			for _, fault := range textFaults(all, group.Text()) {
				t.Errorf("%s: %s", files.Position(group.Pos()), fault)
			}
		}
	}
}
