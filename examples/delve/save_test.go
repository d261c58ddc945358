package main

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func (p player) saved() (path string) {
	p.t.Helper()
	path = filepath.Join(p.t.TempDir(), "game")
	if err := p.save(path); err != nil {
		p.t.Fatal(err)
	}
	return path
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAResumedGameGoesOnAsIfNeverSaved(t *testing.T) {
	playOn := func(p player, seed uint64) {
		b := bot{p, rand.New(rand.NewPCG(seed, 0))}
		for moves := 0; p.Fate == playing && (moves < 60 || p.dialog != nil || p.busy != nil); moves++ {
			b.move()
		}
	}
	for seed, ruleset := range []string{"nethack-5.0.0", "nethack-3.4.3", "slashem", "dnethack"} {
		original := newPlayer(t, "en", ruleset, uint64(seed))
		playOn(original, 1)
		g, err := load(original.language, original.saved())
		if err != nil {
			t.Fatal(err)
		}
		resumed := playerOf(t, g)
		playOn(original, 2)
		playOn(resumed, 2)
		if !bytes.Equal(contents(t, original.saved()), contents(t, resumed.saved())) {
			t.Errorf("%s: the games differ:\n%s\n%s", ruleset, original.screen(), resumed.screen())
		}
	}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	p := newPlayer(t, "en", "nethack-5.0.0", 1)
	path := p.saved()
	whole := string(contents(t, path))
	for _, damaged := range []string{
		"", "{}", whole[:len(whole)/2],
		strings.Replace(whole, `"Species":"shopkeeper"`, `"Species":"grocer"`, 1),
		strings.Replace(whole, `"noun":"robe"`, `"noun":"toga"`, 1),
		strings.Replace(whole, `"fuel":400`, `"fuel":-1`, 1),
	} {
		if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := load(p.language, path); !errors.Is(err, errDamaged) {
			t.Errorf("loading %.20q gives %v", damaged, err)
		}
	}
}

func TestBadArgumentsSayWhatIsRight(t *testing.T) {
	path := newPlayer(t, "en", "nethack-5.0.0", 1).saved()
	for args, want := range map[string]string{
		"-rules rogue": "nethack-3.4.3", "-lang fr": "zh-CN", "-seed 1": "resume it", "-seed x": "invalid", "down": "unexpected",
		"-save no/such/folder": "nowhere to save",
	} {
		_, _, err := prepare(slices.Concat([]string{"-save", path}, strings.Fields(args)), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want a word of %q", args, err, want)
		}
	}
}
