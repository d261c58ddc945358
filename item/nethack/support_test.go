package nethack_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// must is for calls that the test gives no reason to fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sceneOf(r *rules.Ruleset, role item.Role) *item.Scene {
	s := item.NewScene(rng.New(1))
	s.Rules, s.Hero.Role = r, role
	return s
}

// plain gives new lamps and markers one figure and novels one title, which spares the odds some paths.
func plain(r *rules.Ruleset) *rules.Ruleset {
	r.Lamps.NewFuel.Sides, r.Writing.NewCharges.Sides, r.Books.Novels = 1, 1, nil
	return r
}

func wantError(t *testing.T, err, cause error, text string) {
	t.Helper()
	if !errors.Is(err, cause) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %v with %s", err, cause, text)
	}
}

func failure[T any](_ T, err error) error { return err }

func check(tb rapid.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func bookOf(kind item.Kind, beatitude item.Beatitude) *spellbook.Book {
	return &spellbook.Book{Kind: kind, State: item.State{Beatitude: beatitude}}
}
