package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const library = `// Package lamp has [InOverview].
package lamp

func InOverview() {}
func InPage() {}
func InExample() {}
func InStarter() {}
func InReadme() {}
func Unshown() {}
`

// release returns the checkout of a small library, on which .ci/api update has run.
func release(t *testing.T) string {
	t.Helper()
	const imports = "\nimport \"example.com/m/lamp\"\n"
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		".ci/api.shown":            "",
		"go.mod":                   "module example.com/m\ngo 1.24.0\n",
		"CHANGELOG.md":             "## Unreleased\nlamp.InPage is new.\n",
		"README.md":                "```go\npackage main" + imports + "func main() { lamp.InReadme() }\n```\n",
		"docs/page.md":             "Call `lamp.InPage`.\n",
		"lamp/lamp.go":             library,
		"lamp/example_test.go":     "package lamp_test" + imports + "func Example() { lamp.InExample() }\n",
		"examples/starter/main.go": "package main" + imports + "func main() { lamp.InStarter() }\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{
		{"git", "-C", dir, "init"}, {"git", "-C", dir, "add", "."},
		{"git", "-C", dir, "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Release"},
		{"../api", "update", dir},
	} {
		if out, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, out)
		}
	}
	return dir
}

func TestTheScriptFailsForWhatAReleaseShowed(t *testing.T) {
	released := os.DirFS(release(t))
	for _, c := range []struct{ removed, told, failure string }{
		{"Unshown", "", ""},
		{"InOverview", "", "lamp.InOverview: removed"},
		{"InPage", "", "lamp.InPage: removed"},
		{"InExample", "", "lamp.InExample: removed"},
		{"InStarter", "", "lamp.InStarter: removed"},
		{"InPage", "lamp.InPage is gone.", ""},
		{"InStarter", "lamp.InStarter is gone.", "undefined: lamp.InStarter"},
		{"InReadme", "lamp.InReadme is gone.", "undefined: lamp.InReadme"},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, released); err != nil {
			t.Fatal(err)
		}
		rewrite(t, filepath.Join(dir, "lamp/lamp.go"), "func "+c.removed+"() {}", "")
		rewrite(t, filepath.Join(dir, "examples/starter/main.go"), "lamp."+c.removed, "lamp.Unshown") // as a maintainer would
		if c.told != "" {
			rewrite(t, filepath.Join(dir, "CHANGELOG.md"), "## ", "## Unreleased\n"+c.told+"\n## ")
		}
		out, err := exec.CommandContext(t.Context(), "../api", "check", dir).CombinedOutput()
		if (err != nil) != (c.failure != "") || !strings.Contains(string(out), c.failure) {
			t.Errorf("without %s, and told %q: got error %v, want the failure %q\n%s", c.removed, c.told, err, c.failure, out)
		}
	}
}

func rewrite(t *testing.T, path, from, to string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(text), from, to, 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}
