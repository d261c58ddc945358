package main

import (
	"encoding/xml"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item/rules"
)

// output returns the report for some arguments, with each run of spaces reduced to one.
func output(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), args, &out); err != nil {
		t.Fatal(err)
	}
	return squeeze(out.String())
}

func squeeze(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\r' }), " ")
}

func TestEveryRulesetHasAReportWithItsOwnFigures(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	own := map[string][]string{
		"nethack-5.0.0": {"18 100% 90% 80% 70% 60% 50% 40%", "7 3.1 25 42.9%", "uncursed 2 2.7 3 17.8%", "13 32.7% 98% 32.7%", "diluted oil 600 600 600"},
		"nethack-3.6.7": {"blessed 15 20 25 33.3%", "13 32.7% 98% 98%"},
		"nethack-3.4.3": {"blessed 3 4 5 33.3%", "13 32.6% 98.2% 98.2%", "diluted oil 800 800 800"},
		"xnethack":      {"taint", "blessed 100% 100% 80% 5%"},
		"evilhack":      {"4 0% 0% 0% 0% 0% 0% 0%"},
		"fiqhack":       {"cursed 50% 33.3% 5% 83%"},
	}
	for _, name := range rules.Names() {
		t.Run(name, func(t *testing.T) {
			text := output(t, "-rules", name)
			for _, want := range append(own[name], "report for "+name, "8 50% 40% 30% 20% 10% 0% 0%", "new 1000 1249.5 1499") {
				if !strings.Contains(text, want) {
					t.Errorf("no %q in:\n%s", want, text)
				}
			}
		})
	}
}

func TestTheManualIsCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	read := func(dir, name string) string {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return squeeze(string(data))
	}
	const docs = "../../docs"
	fresh := t.TempDir()
	text, page := output(t, "-charts", fresh)+output(t, "-rules", "testdata/spells.json"), read(docs, "odds.md")
	for _, name := range []string{"odds-reading.svg", "odds-backfires.svg", "odds-writing.svg"} {
		if err := xml.Unmarshal([]byte(read(fresh, name)), new(struct{})); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if read(fresh, name) != read(docs, name) || !strings.Contains(page, name) {
			t.Errorf("docs/%s is stale or not shown; run go generate ./examples/odds", name)
		}
	}
	for _, block := range strings.Split(page, "```text\n")[1:] {
		if excerpt, _, _ := strings.Cut(block, "```"); !strings.Contains(text, excerpt) {
			t.Errorf("the report no longer has this excerpt of docs/odds.md:\n%s", excerpt)
		}
	}
}

func TestAWrongArgumentIsNamedAndNothingIsPrinted(t *testing.T) {
	for want, args := range map[string][]string{
		"nethack-3.4.3": {"-rules", "angband"},
		"slashem":       {"slashem"},
		"-seed":         {"-seed", "1"},
		"missing":       {"-charts", filepath.Join(t.TempDir(), "missing")},
	} {
		var out strings.Builder
		if err := run(t.Context(), args, &out); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("%q: error %v, want one that has %q; output: %q", args, err, want, out.String())
		}
	}
}

func TestHelpListsTheRulesets(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), []string{"-h"}, &out); !errors.Is(err, flag.ErrHelp) || !strings.Contains(out.String(), "evilhack") {
		t.Errorf("error %v, output %q", err, out.String())
	}
}
