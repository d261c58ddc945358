package apitest_test

import (
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
)

// links returns every import of a package, and of the library's packages that it imports.
func links(t *testing.T, dir string, seen map[string]bool) (all []string) {
	pkg, err := build.ImportDir(filepath.Join(root, dir), 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		if imported, ours := strings.CutPrefix(path, module); ours && !seen[path] {
			seen[path] = true
			all = append(all, links(t, imported, seen)...)
		}
	}
	return append(all, pkg.Imports...)
}

// A game pays for large tables only if it imports a package that needs them.
func TestOnlyTheirUsersLinkLargeTables(t *testing.T) {
	trial.Slow(t)
	for prefix, want := range map[string][]string{
		"golang.org/x/text/": {"item/message"},
		"golang.org/x/net/":  {"item/dump", "item/identify"},
	} {
		var got []string
		for _, dir := range slices.Concat(layers...) {
			forTests := strings.HasPrefix(dir, "internal/testkit/") || dir == "item/itemtest"
			if !forTests && slices.ContainsFunc(links(t, dir, map[string]bool{}), func(path string) bool { return strings.HasPrefix(path, prefix) }) {
				got = append(got, dir)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s is linked by %q, want %q", prefix, got, want)
		}
	}
}
