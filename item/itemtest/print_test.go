package itemtest_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestACounterexampleIsShort(t *testing.T) {
	hero := item.Hero{Level: 3, Is: item.Conditions{item.Blind}, Drained: rules.Set[rules.Stat]{}}
	skilled := item.Hero{Skills: map[item.School]item.Skill{"b": item.Basic, "a": item.Expert}}
	monsters := []item.Monster{{Noun: "newt", At: item.Point{X: 2}, Pack: []item.Item{&scroll.Scroll{Kind: "fire"}, nil}}}
	for want, value := range map[string]any{
		`item.Hero{Level: 3, Is: []rules.Condition{"blind"}}`:                          hero,
		`[]rules.Condition{"blind"}`:                                                   hero.Is,
		`item.Hero{Skills: map[rules.School]rules.Skill{"a": "expert", "b": "basic"}}`: skilled,

		`[]item.Monster{item.Monster{Noun: "newt", At: item.Point{X: 2}, Pack: []item.Item{&scroll.Scroll{Kind: "fire"}, nil}}}`: monsters,
	} {
		if got := fmt.Sprintf("%#v", value); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestACounterexampleCompiles(t *testing.T) {
	trial.Slow(t)
	var body strings.Builder
	for seed := range 40 {
		r := itemtest.Ruleset().Example(seed)
		values := fmt.Sprintf("var _ item.Hero = %#v\nvar _ item.Item = %#v\nvar _ []item.Item = %#v\nvar _ []item.Monster = %#v\n",
			itemtest.Hero(r).Example(seed), itemtest.Item(r).Example(seed), itemtest.Pack(r).Example(seed), itemtest.Monsters(r).Example(seed))
		if zero := regexp.MustCompile(`[A-Z]\w*: ?(0|false|""|[\w.\[\]]+(\{\}|\(nil\)))[,}]`).FindString(values); zero != "" {
			t.Fatalf("a zero field is printed: %s", zero)
		}
		fmt.Fprintf(&body, "%svar _, _ = %#v\n", values, itemtest.HouseRules().Example(seed))
	}

	source := "package pasted\n"
	for _, dir := range []string{"item", "item/rules", "item/marker", "lamp", "scroll", "spellbook"} {
		source += fmt.Sprintf("import %q\n", path.Join("github.com/inkwick/inkwick", dir))
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "pasted.go", source+body.String(), 0)
	if err != nil {
		t.Fatal(err)
	}
	config := types.Config{Importer: importer.ForCompiler(files, "gc", openCompiled)}
	if _, err := config.Check("pasted", files, []*ast.File{file}, nil); err != nil {
		t.Fatal(err)
	}
}

func openCompiled(importPath string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", importPath).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}
