package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func exportsOf(t *testing.T, code string) []export {
	t.Helper()
	p := &packages.Package{ID: "lamp", PkgPath: "lamp", Name: "lamp", Fset: token.NewFileSet()}
	file, err := parser.ParseFile(p.Fset, "lamp.go", "package lamp\n"+code, 0)
	if err == nil {
		p.Types, err = new(types.Config).Check("lamp", p.Fset, []*ast.File{file}, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return exports([]*packages.Package{p})
}

func TestOnlyABreakThatIsNotToldCounts(t *testing.T) {
	const lamp = "type Lamp struct{ Fuel int }"
	for _, c := range []struct{ before, after, changelog, want string }{
		{lamp, "", "", "lamp.Lamp: removed"},
		{lamp, "", "`lamp.Lamp` is gone.", ""},
		{lamp, "", "lamp.Lamps, oillamp.Lamp and Lamp", "lamp.Lamp: removed"},
		{lamp, "", "\n## 2020-01-01\nlamp.Lamp is new.", "lamp.Lamp: removed"},
		{lamp, "type Lamp struct{}", "lamp.Lamp", "lamp.Lamp.Fuel: removed"},
		{lamp, "type Lamp struct{ Fuel uint }", "", "lamp.Lamp.Fuel: changed from int"},
		{lamp, "type Lamp struct{ Fuel int; Wicks []int }", "", "lamp.Lamp: changed from comparable"},
		{lamp, "type Lamp struct{ tank; Lit bool }; type tank struct{ Fuel int }", "", ""},
		{lamp, "type Lamp = light; type light struct{ Fuel int }", "", ""},
		{lamp + "; func (*Lamp) Rub() {}", lamp, "", "lamp.Lamp.Rub: removed"},
		{"func Burn(n int) {}", "func Burn(turns int) {}", "", ""},
		{"func Burn(n int) {}", "func Burn(n, m int) {}", "", "lamp.Burn: changed from func(int)"},
		{`const Oil = "oil"`, `const Oil = "fat"`, "", `lamp.Oil: changed from const untyped string = "oil"`},
		{"type Host interface{ Handle() }", "type Host interface{ Handle(); Close() }", "", "lamp.Host: changed from interface [Handle]"},
	} {
		var snapshot []string
		for _, e := range exportsOf(t, c.before) {
			snapshot = append(snapshot, e.facts()...)
		}
		breaks := untold(strings.Join(snapshot, "\n"), exportsOf(t, c.after), "## Unreleased\n\n### Upgrading\n"+c.changelog)
		if got := strings.Join(breaks, "\n"); got != c.want {
			t.Errorf("from %q to %q, with the changelog %q: got %q, want %q", c.before, c.after, c.changelog, got, c.want)
		}
	}
}
