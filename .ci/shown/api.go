package main

import (
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

func load(dir string, tests bool) ([]*packages.Package, error) {
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.LoadSyntax, Tests: tests}, "./...")
	if err == nil && packages.PrintErrors(loaded) > 0 {
		err = errors.New("the checkout does not compile")
	}
	return loaded, err
}

func isPublic(p *packages.Package) bool {
	return p.ID == p.PkgPath && p.Name != "main" && !strings.Contains(p.PkgPath+"/", "/internal/")
}

// An export is something that a program can name, as pkg.Name or pkg.Type.Member.
type export struct {
	name     string
	object   types.Object
	place    place
	borrowed bool // it is a member that comes through an alias or an embedded field
}

func exports(loaded []*packages.Package) (all []export) {
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			object := p.Types.Scope().Lookup(name)
			if !isPublic(p) || !object.Exported() {
				continue
			}
			all = append(all, export{p.Name + "." + name, object, placeOf(p, object), false})
			if t, ok := object.(*types.TypeName); ok {
				for _, member := range memberNames(t.Type()) {
					if found, depth, _ := types.LookupFieldOrMethod(t.Type(), true, nil, member); found != nil {
						all = append(all, export{p.Name + "." + name + "." + member, found, placeOf(p, found), t.IsAlias() || len(depth) > 1})
					}
				}
			}
		}
	}
	return all
}

// memberNames returns the names of a type's methods and fields, with those of what it embeds.
func memberNames(t types.Type) (names []string) {
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			names = append(names, method.Obj().Name())
		}
	}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			names = append(names, field.Name())
			if field.Embedded() {
				names = append(names, memberNames(field.Type())...)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// facts returns what a program may count on, as lines that start with the export's name. They stay the same
// when a type moves behind an alias, or a field into an embedded struct.
func (e export) facts() []string {
	switch object := e.object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", e.name, spelled(object.Type()), object.Val())}
	case *types.TypeName:
		switch t := object.Type().Underlying().(type) {
		case *types.Interface:
			return []string{fmt.Sprintf("%s interface %s", e.name, memberNames(t))}
		case *types.Struct:
			if types.Comparable(t) {
				return []string{e.name + " struct", e.name + " comparable"}
			}
			return []string{e.name + " struct"}
		default:
			return []string{e.name + " type " + spelled(t)}
		}
	}
	return []string{e.name + " " + spelled(e.object.Type())}
}

// spelled returns a type without the names of packages and parameters.
func spelled(t types.Type) string {
	if f, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, func(*types.Package) string { return "" })
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var list []*types.Var
	for v := range tuple.Variables() {
		list = append(list, types.NewParam(v.Pos(), v.Pkg(), "", v.Type()))
	}
	return types.NewTuple(list...)
}
