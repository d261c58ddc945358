package upgrade_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item/rules"
)

// unzipped returns the contents of a file in testdata.
func unzipped(t testing.TB, name string) []byte {
	t.Helper()
	packed, err := os.ReadFile(filepath.Join("testdata", name+".gz"))
	if err != nil {
		t.Fatal(err)
	}
	in, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(in)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// storedDocument returns a built-in game, or "none", as release 7b78d5e marshalled it. Edit may be nil.
func storedDocument(t testing.TB, game string, edit func(r upgrade.Object)) []byte {
	t.Helper()
	for line := range bytes.Lines(unzipped(t, "7b78d5e-games.jsonl")) {
		if !bytes.HasPrefix(line, []byte(`{"name":"`+game+`"`)) {
			continue
		}
		r, err := upgrade.Decode(line)
		if err != nil {
			t.Fatal(err)
		}
		if edit != nil {
			edit(r)
		}
		document, err := json.Marshal(r)
		if err != nil {
			t.Fatal(err)
		}
		return document
	}
	t.Fatalf("there is no game %q", game)
	return nil
}

// stored returns what storedDocument opens as.
func stored(t testing.TB, game string, edit func(r upgrade.Object)) *rules.Ruleset {
	t.Helper()
	r, err := rules.Parse(storedDocument(t, game, edit))
	if err != nil {
		t.Fatal(err)
	}
	return r
}
