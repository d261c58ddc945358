package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func saved(t *testing.T, ruleset string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.JSON")
	if err := os.WriteFile(path, []byte(ruleset), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEachSpellOfAFileHasItsFigures(t *testing.T) {
	for spell, wants := range map[string][]string{
		`{"family": "bolt", "range": 1, "strike": "damage", "dice": "level*d2"}`: {"wand/a/b: damage to the target\n", " 30 30 45 60 |"},
		`{"family": "ray", "strike": "missile", "dice": "2d6"}`:                  {" any 2 7 12 |"},
		`{"family": "ball", "range": 8, "radius": 4, "hitsCaster": true, "strike": "damage", "dice": "hp/2"}`: {
			"damage to the target\n", "damage to the caster\n", " any 25 25 25 |",
		},
		`{"oneOf": [{"family": "self", "strike": "heal", "dice": 9}, {"family": "ball", "range": 2, "strike": "damage", "dice": 1}]}`: {
			"healing of the caster\n", " any 0 4.5 9 |", " any 0 0.5 1 |",
		},
		`{"family": "self", "when": ["cursed"], "strike": "damage", "dice": 4}`: {"damage to the caster, if cursed\n", " any 4 4 4 |"},
		`{"family": "self", "strike": "teleport"}`:                              {"No damage or healing: wand/a/b"},
	} {
		charts := t.TempDir()
		text := output(t, "-charts", charts, "-rules", saved(t, `{"base": "none", "classes": [{"class": "wand", "use": "charged",
			"beatitudes": {"cursed": 1, "uncursed": 8, "blessed": 1}, "rows": [{"kind": "a/b", "frequency": 1, "charges": 2, "spell": `+spell+`}]}]}`))
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("%s: no %q in:\n%s", spell, want, text)
			}
		}
		files, err := filepath.Glob(filepath.Join(charts, "*.svg"))
		if err != nil || len(files) != strings.Count(text, "Level") {
			t.Errorf("%s: the charts are %q; error: %v", spell, files, err)
		}
		for _, file := range files {
			if svg, err := os.ReadFile(file); err != nil || xml.Unmarshal(svg, new(struct{})) != nil {
				t.Errorf("%s is no SVG; error: %v", file, err)
			}
		}
	}
}

func TestASpellWithTooManyPathsIsSampledAndSaysSo(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	text := output(t, "-rules", saved(t, `{"base": "none", "scrolls": {"rows": [
		{"kind": "ruin", "frequency": 1, "spell": {"family": "self", "strike": "damage", "dice": "d1000+d1000"}}]}}`))
	if !strings.Contains(text, "- sampled\n") {
		t.Error(text)
	}
}

func TestABadFileIsNamedWithItsFault(t *testing.T) {
	for want, path := range map[string]string{
		"gone.json": filepath.Join(t.TempDir(), "gone.json"),
		"game.JSON": saved(t, ""),
		"line 2":    saved(t, "{\n\"base\" 1}"),
		`"bolt"`:    saved(t, `{"base": "none", "scrolls": {"rows": [{"kind": "zap", "frequency": 1, "spell": {"family": "blot"}}]}}`),
	} {
		var out strings.Builder
		if err := run(t.Context(), []string{"-rules", path}, &out); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("error %v, want one that has %q; output: %q", err, want, out.String())
		}
	}
}
