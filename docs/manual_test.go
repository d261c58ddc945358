// Package docs_test keeps the manual true: its code compiles and its links lead somewhere.
package docs_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
)

var (
	fence = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	link  = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)

	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func pages(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob("*.md")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	return append(paths, "../README.md")
}

func blocks(page, language string) (found []string) {
	for _, match := range fence.FindAllStringSubmatch(page, -1) {
		if match[1] == language {
			found = append(found, match[2])
		}
	}
	return found
}

func squeeze(code string) string { return strings.Join(strings.Fields(code), " ") }

// A fragment in the manual is an excerpt of a test, so it is compiled and run with that. Those that are
// cut from the starter game have a test of their own.
func TestFragmentsComeFromTests(t *testing.T) {
	var tests strings.Builder
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, "_test.go") {
			tests.WriteString(squeeze(read(t, path)))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages(t) {
		for _, code := range blocks(excerpt.ReplaceAllString(read(t, page), ""), "go") {
			if !strings.HasPrefix(code, "package main") && !strings.Contains(tests.String(), squeeze(code)) {
				t.Errorf("%s has code that is in no test:\n%s", page, code)
			}
		}
	}
}

func TestReadmeProgramPrintsWhatItSays(t *testing.T) {
	trial.Slow(t)
	readme := read(t, "../README.md")
	program := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(program, []byte(blocks(readme, "go")[0]), 0o600); err != nil {
		t.Fatal(err)
	}
	got, err := exec.CommandContext(t.Context(), "go", "run", program).CombinedOutput()
	if want := blocks(readme, "text")[0]; err != nil || string(got) != want {
		t.Errorf("it prints %q with error %v, want %q", got, err, want)
	}
}

// The first scroll is Example_ownScroll, whose output go test checks.
func TestTheFirstScrollIsACheckedExample(t *testing.T) {
	_, example, _ := strings.Cut(read(t, "../example_test.go"), "func Example_ownScroll() {")
	example, _, _ = strings.Cut(example, "\n}\n")
	for path, nth := range map[string]int{"../README.md": 1, "game.md": 0} {
		page := read(t, path)
		ruleset, code, output := blocks(page, "json")[0], blocks(page, "go")[nth], blocks(page, "console")[0]
		output = strings.ReplaceAll("\n"+strings.TrimSpace(output), "\n", " // ")
		shown := "const rulesJSON = ` " + strings.TrimSpace(ruleset) + "` " + code + "// Output:" + output
		if squeeze(shown) != squeeze(example) {
			t.Errorf("%s shows\n%s\nand the example is%s", path, shown, example)
		}
	}
}

func TestTheReadmeListsEachPageOnce(t *testing.T) {
	_, manual, _ := strings.Cut(read(t, "../README.md"), "\n## Manual\n")
	for _, page := range pages(t) {
		if n := strings.Count(manual, "](docs/"+page+")"); n != 1 && page != "../README.md" {
			t.Errorf("it lists %s %d times", page, n)
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	if _, err := os.Stat("../examples/delve"); err != nil {
		t.Skip("a copy in the module cache lacks the nested modules")
	}
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(fence.ReplaceAllString(read(t, page), ""), -1) {
			target, anchor := page, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(read(t, target)), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(page string) (found []string) {
	for _, match := range heading.FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
		found = append(found, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return found
}
