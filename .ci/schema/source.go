package main

import (
	"cmp"
	"errors"
	"go/ast"
	"go/constant"
	"go/doc/comment"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A source has what reflection cannot tell: the library's comments and constants. Its keys are names
// such as "rules.Books" and "rules.Books.Rows".
type source struct {
	comments map[string]string
	declared map[string][]word   // the string constants of each type
	allowed  map[string][]string // the values of each type that package rules lists as an enum
}

// A word is the value of a constant, and its comment.
type word struct{ value, comment string }

func readSource() (*source, error) {
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: packages.LoadSyntax},
		"./item", "./item/event", "./item/nethack", "./item/rules", "./internal/quirk", "./internal/variant")
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the library does not compile")
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return cmp.Compare(a.PkgPath, b.PkgPath) })
	s := &source{map[string]string{}, map[string][]word{}, map[string][]string{}}
	for _, p := range loaded {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				s.read(p, node)
			}
		}
	}
	return s, nil
}

func (s *source) read(p *packages.Package, node ast.Node) {
	switch node := node.(type) {
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				s.readType(p.Name+"."+spec.Name.Name, spec.Type, cmp.Or(spec.Doc, node.Doc))
			case *ast.ValueSpec:
				s.readConstants(p.TypesInfo, spec)
			}
		}
	case *ast.CallExpr: // enum[Color]("black", "red")
		if generic, ok := node.Fun.(*ast.IndexExpr); ok && types.ExprString(generic.X) == "enum" {
			of := nameOf(p.TypesInfo.TypeOf(generic.Index))
			for _, arg := range node.Args {
				s.allowed[of] = append(s.allowed[of], constant.StringVal(p.TypesInfo.Types[arg].Value))
			}
		}
	case *ast.CompositeLit: // bookTraits = Traits{Magical, Fireproof}
		if p.Name == "rules" && node.Type != nil && types.ExprString(node.Type) == "Traits" {
			for _, element := range node.Elts {
				if trait := p.TypesInfo.Types[element].Value; trait != nil {
					s.allowed["rules.Trait"] = append(s.allowed["rules.Trait"], constant.StringVal(trait))
				}
			}
		}
	}
}

// readType notes the comments of a type and its fields. A field without one shares the comment above
// it, if that names the field.
func (s *source) readType(name string, definition ast.Expr, doc *ast.CommentGroup) {
	s.comments[name] = plainText(doc)
	structure, ok := definition.(*ast.StructType)
	if !ok {
		return
	}
	above := ""
	for _, field := range structure.Fields.List {
		own := plainText(cmp.Or(field.Doc, field.Comment))
		above = cmp.Or(own, above)
		for _, id := range field.Names {
			if own != "" || slices.Contains(identifier.FindAllString(above, -1), id.Name) {
				s.comments[name+"."+id.Name] = above
			}
		}
	}
}

var identifier = regexp.MustCompile(`\w+`)

func (s *source) readConstants(info *types.Info, spec *ast.ValueSpec) {
	for _, id := range spec.Names {
		if c, ok := info.Defs[id].(*types.Const); ok && c.Val().Kind() == constant.String {
			of := nameOf(c.Type())
			s.declared[of] = append(s.declared[of], word{constant.StringVal(c.Val()), plainText(cmp.Or(spec.Doc, spec.Comment))})
		}
	}
}

// nameOf returns a type's name as package reflect gives it.
func nameOf(t types.Type) string {
	return types.TypeString(types.Unalias(t), (*types.Package).Name)
}

// plainText returns a comment with a line for each paragraph, and without the brackets of its links.
func plainText(doc *ast.CommentGroup) string {
	parser := comment.Parser{
		LookupPackage: func(name string) (string, bool) { return name, true },
		LookupSym:     func(string, string) bool { return true },
	}
	printer := comment.Printer{TextWidth: -1}
	return strings.TrimSpace(string(printer.Text(parser.Parse(doc.Text()))))
}
