package apitest_test

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/inkwick/inkwick/"
	root   = "../../.."
)

// layers lists the library's packages from the bottom up. A package imports only those of earlier rows.
var layers = [][]string{
	{"rng", "item/notice", "internal/spelling", "internal/quirk", "internal/variant", "internal/engine/flow", "internal/engine/english", "internal/engine/literal"},
	{"internal/ids", "internal/upgrade", "internal/strictjson", "internal/formula"},
	{"item/rules", "rng/odds", "rng/rngtest"},
	{"item"},
	{"item/event", "internal/engine/grid", "internal/engine/pricing"},
	{"internal/engine/table"},
	{"internal/engine/act"},
	{"internal/engine/shared"},
	{"internal/engine/blaze", "internal/engine/ink", "internal/engine/seam"},
	{"item/fire", "item/marker", "item/shop", "item/name"},
	{"item/message", "item/dump", "internal/engine/effect"},
	{"spellbook", "scroll", "lamp"},
	{"spellbook/spell", "internal/save"},
	{"item/identify/internal/deal", "item/identify/internal/simulate"},
	{"item/loot", "item/identify"},
	{"item/nethack"},
	{"internal/testkit/sample"},
	{"internal/testkit/play"},
	{"item/itemtest"},
}

func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(row []string) bool { return slices.Contains(row, dir) })
}

func TestPackagesImportOnlyLowerLayers(t *testing.T) {
	for i, row := range layers {
		for _, dir := range row {
			pkg, err := build.ImportDir(filepath.Join(root, dir), 0)
			if err != nil {
				t.Error(err)
				continue
			}
			for _, path := range pkg.Imports {
				imported, ours := strings.CutPrefix(path, module)
				if layer := layerOf(imported); ours && (layer < 0 || layer >= i) {
					t.Errorf("%s imports %s", dir, imported)
				}
				if path == "pgregory.net/rapid" && dir != "item/itemtest" {
					t.Errorf("%s links rapid, which registers flags", dir)
				}
			}
		}
	}
}

func TestEveryPublicPackageHasALayer(t *testing.T) {
	for _, pattern := range []string{"*/*.go", "*/*/*.go", "*/*/*/*.go"} {
		files, err := fs.Glob(os.DirFS(root), pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			dir := filepath.ToSlash(filepath.Dir(file))
			top, _, _ := strings.Cut(dir, "/")
			if !slices.Contains([]string{"internal", "examples", "docs", ".ci"}, top) && layerOf(dir) < 0 {
				t.Errorf("%s is in no layer", file)
			}
		}
	}
}
