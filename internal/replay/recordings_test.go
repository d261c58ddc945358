package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

const recordingSuffix = ".jsonl.gz"

// A recording is the file of one action under one ruleset.
type recording struct{ ruleset, action, path string }

// recordings lists them all. It skips the test only in a downloaded module, which has none.
func recordings(t testing.TB) []recording {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "*", "*"+recordingSuffix))
	if err != nil {
		t.Fatal(err)
	}
	if len(paths) == 0 {
		root, err := filepath.Abs(filepath.Join("..", ".."))
		if err == nil && strings.Contains(filepath.Base(root), "@v") {
			t.Skip("the module cache has no recordings")
		}
		t.Fatal("testdata has no recordings")
	}
	var all []recording
	for _, path := range paths {
		all = append(all, recording{filepath.Base(filepath.Dir(path)), strings.TrimSuffix(filepath.Base(path), recordingSuffix), path})
	}
	return all
}

// cases returns the lines of the file, of which there is at least one.
func (r recording) cases(t testing.TB) [][]byte {
	t.Helper()
	packed, err := os.ReadFile(r.path)
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatalf("%s: %v", r.path, err)
	}
	text, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatalf("%s: %v", r.path, err)
	}
	if len(text) == 0 {
		t.Fatalf("%s has no cases", r.path)
	}
	return slices.Collect(bytes.Lines(text))
}

// agrees reports whether the tool's line has the id, dice and outcome of the recorded one. It
// compares plain JSON, so that a field which the tool's structs lack shows as a difference.
func agrees(recorded, replayed []byte) bool {
	type verdict struct {
		ID    int
		Dice  [][2]int
		Then  map[string]any
		Error string
	}
	var want, got verdict
	if json.Unmarshal(recorded, &want) != nil || json.Unmarshal(replayed, &got) != nil {
		return false
	}
	return got.Error == "" && got.ID == want.ID && slices.Equal(got.Dice, want.Dice) &&
		(len(got.Then)+len(want.Then) == 0 || reflect.DeepEqual(got.Then, want.Then))
}

func TestLibraryAgreesWithEveryRecording(t *testing.T) {
	for _, r := range recordings(t) {
		t.Run(r.ruleset+"/"+r.action, func(t *testing.T) {
			t.Parallel()
			cases := r.cases(t)
			p, err := newPlayer(r.ruleset, r.action)
			if err != nil {
				t.Fatal(err)
			}
			p.watch = func(e item.Event) { checkMeaning(t, e) }
			differ := 0
			for i := range cases {
				reply, err := json.Marshal(p.replay(cases[i]))
				if err != nil {
					t.Fatal(err)
				}
				if !agrees(cases[i], reply) {
					if differ++; differ == 1 {
						t.Errorf("the first difference:\nwant %sgot  %s", cases[i], reply)
					}
				}
			}
			if differ > 0 {
				t.Errorf("%d of %d cases differ", differ, len(cases))
			}
		})
	}
}

func TestEveryRulesetAndActionIsRecorded(t *testing.T) {
	all := recordings(t)
	for _, name := range rules.Names() {
		if !slices.ContainsFunc(all, func(r recording) bool { return r.ruleset == name }) {
			t.Errorf("the ruleset %s has no recording", name)
		}
	}
	for name := range actions() {
		if !slices.ContainsFunc(all, func(r recording) bool { return r.action == name }) {
			t.Errorf("the action %s has no recording", name)
		}
	}
}

func TestComparisonNoticesEveryDifference(t *testing.T) {
	const recorded = `{"id":1,"given":{},"dice":[[2,1]],"then":{"item":null,"events":[{"e":"teleport","target":0}]}}`
	if !agrees([]byte(recorded), []byte(recorded)) {
		t.Error("a case differs from itself")
	}
	for _, edit := range [][2]string{
		{`"id":1`, `"id":2`}, {`[2,1]`, `[3,1]`}, {`[2,1]`, `[2,1],[1,0]`}, {`"item":null,`, ``},
		{`,"target":0`, ``}, {`"teleport"`, `"teleport","very":true`}, {`"given":{}`, `"error":"no"`},
	} {
		if replayed := strings.Replace(recorded, edit[0], edit[1], 1); agrees([]byte(recorded), []byte(replayed)) {
			t.Errorf("%s passes for %s", replayed, recorded)
		}
	}
}
