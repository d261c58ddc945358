package upgrade_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
)

// storedGames are named for the release that wrote them, or else for its format. Each is in testdata as JSON and as
// gob, with a transcript. The games "own" have their own items on the blank base, and "lax" has what the present
// checks refuse.
var storedGames = []string{
	"7416127-nethack", "7416127-variant",
	"7b78d5e-nethack", "7b78d5e-variant", "7b78d5e-own", "7b78d5e-lax",
	"format2-nethack", "format2-variant", "format2-own",
}

// A gameFile is what a game wrote.
type gameFile struct {
	Hero    item.Hero
	Save    loot.Save
	Tracker identify.Save

	// These came with format 2.
	Floor  loot.Floor
	Mapped bool
}

// A transcript is how the release went on from its file.
type transcript struct {
	Moves []struct {
		Move  string
		Facts []fact
	}
	Odds []struct {
		Thing identify.Thing
		Kinds identify.Candidates
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openGame(t *testing.T, name string) (file gameFile, want transcript) {
	t.Helper()
	must(0, json.Unmarshal(unzipped(t, name+".json"), &file))
	must(0, json.Unmarshal(unzipped(t, name+".played"), &want))
	return file, want
}

func (f gameFile) restore(t *testing.T) (*item.Scene, loot.Pack) {
	t.Helper()
	s := &item.Scene{Hero: f.Hero}
	pack, err := f.Save.Restore(s)
	if err != nil {
		t.Fatal(err)
	}
	if f.Mapped {
		s.Square = corridor
	}
	return s, pack
}

func TestStoredGamesGoOnWithTheSameEvents(t *testing.T) {
	trial.Slow(t)
	for _, name := range storedGames {
		t.Run(name, func(t *testing.T) {
			file, want := openGame(t, name)
			s, pack := file.restore(t)
			file.Save = must(loot.NewSave(s, pack)) // what is upgraded must also last
			moves := append(movesOf(s, pack), movesOn(file.Floor)...)
			if len(moves) < len(want.Moves) || len(want.Moves) == 0 {
				t.Fatalf("there are %d moves, want %d", len(moves), len(want.Moves))
			}
			for i, was := range want.Moves {
				if fault := difference(moves[i].run(file.restore(t)), was.Facts); fault != "" {
					t.Errorf("%s: %s", was.Move, fault)
				}
			}
		})
	}
}

// difference describes the first fact that has changed, or returns "". A fact may have gained fields.
func difference(got, want []fact) string {
	for i := range min(len(got), len(want)) {
		if got[i].Type != want[i].Type || !holds(got[i].Fields, want[i].Fields) {
			return fmt.Sprintf("fact %d is\n%v, want\n%v", i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		return fmt.Sprintf("there are %d facts, want %d", len(got), len(want))
	}
	return ""
}

// holds reports whether a JSON value has all that another has. Its objects may have more.
func holds(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		object, ok := whole.(map[string]any)
		for key, value := range part {
			ok = ok && (holds(object[key], value) || key == "ticket" && object[key] != nil) // a ticket's number means nothing
		}
		return ok
	case []any:
		list, ok := whole.([]any)
		return ok && slices.EqualFunc(list, part, holds)
	}
	return whole == part
}

func TestStoredTrackersKeepTheirOdds(t *testing.T) {
	near := func(a, b identify.Candidate) bool { return a.Kind == b.Kind && math.Abs(a.Chance-b.Chance) < 1e-9 }
	for _, name := range storedGames {
		file, want := openGame(t, name)
		s, _ := file.restore(t)
		for range 2 { // as it was saved, and as it is saved again
			tracker := must(file.Tracker.Restore(s.Rules))
			for _, was := range want.Odds {
				if got := must(tracker.Odds(was.Thing)).Kinds; !slices.EqualFunc(got, was.Kinds, near) {
					t.Errorf("%s: %v is %v, want %v", name, was.Thing, got, was.Kinds)
				}
			}
			file.Tracker = tracker.Save()
		}
	}
}

func TestStoredGamesAreTheSameInGob(t *testing.T) {
	for _, name := range storedGames {
		var file gameFile
		if err := gob.NewDecoder(bytes.NewReader(unzipped(t, name+".gob"))).Decode(&file); err != nil {
			t.Fatal(err)
		}
		if want, _ := openGame(t, name); !bytes.Equal(must(json.Marshal(file)), must(json.Marshal(want))) {
			t.Errorf("%s differs", name)
		}
	}
}
