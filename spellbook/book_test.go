package spellbook_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

// games are the built-in rulesets, which no test changes.
var games = trial.Rulesets()

// must returns the value of a call that has no reason to fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb rapid.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func bookOf(kind item.Kind, beatitude item.Beatitude) *spellbook.Book {
	return &spellbook.Book{Kind: kind, State: item.State{Beatitude: beatitude}}
}

// readThrough reads a book until the hero is no longer busy, and counts the moves.
func readThrough(s *item.Scene, book *spellbook.Book) (last item.Result, moves int) {
	last = must(book.Read(s))
	for moves = 1; last.Busy; moves++ {
		last = must(book.Study(s))
	}
	return last, moves
}

type action func(*spellbook.Book, *item.Scene) error

// dropResult makes an action of a method that also has a result.
func dropResult(method func(*spellbook.Book, *item.Scene) (item.Result, error)) action {
	return func(b *spellbook.Book, s *item.Scene) error { return errorOf(method(b, s)) }
}

func errorOf[T any](_ T, err error) error { return err }

// actions are all that can be done with a book.
var actions = map[string]action{
	"Read":      dropResult((*spellbook.Book).Read),
	"Study":     dropResult((*spellbook.Book).Study),
	"Flip":      dropResult((*spellbook.Book).Flip),
	"Curse":     (*spellbook.Book).Curse,
	"Cancel":    (*spellbook.Book).Cancel,
	"Memorize":  (*spellbook.Book).Memorize,
	"Wet":       func(b *spellbook.Book, s *item.Scene) error { return b.Wet(s, item.FellIn) },
	"Charge":    func(b *spellbook.Book, s *item.Scene) error { return b.Charge(s, item.Uncursed) },
	"Polymorph": func(b *spellbook.Book, s *item.Scene) error { return b.Polymorph(s, spellbook.Beam) },
	"Write":     func(b *spellbook.Book, s *item.Scene) error { return errorOf(b.Write(s, &marker.Marker{Charges: 50})) },
}

// refuses checks that an action gives an error with that cause and word, and leaves no trace. The
// game's empty script sees to it that nothing is rolled.
func refuses(t *testing.T, g *trial.Game, book *spellbook.Book, do action, cause error, word string) {
	t.Helper()
	state := func() string { return fmt.Sprintf("%+v %+v", book, g.Memory) }
	before := state()
	if err := do(book, g.Scene); !errors.Is(err, cause) || !strings.Contains(err.Error(), word) {
		t.Errorf("error is %v, want %v naming %q", err, cause, word)
	}
	if after := state(); after != before || len(g.Events) > 0 {
		t.Errorf("%s became %s, with %d events", before, after, len(g.Events))
	}
}

func TestEveryActionRefusesAnImpossibleBook(t *testing.T) {
	const dig = spellbook.Dig
	for word, c := range map[string]struct {
		book  *spellbook.Book
		cause error
	}{
		"nil item":   {nil, item.ErrInvalid},
		"cookery":    {&spellbook.Book{Kind: "cookery"}, item.ErrUnknownKind},
		"dig":        {&spellbook.Book{Kind: dig, State: item.State{Gone: true}}, item.ErrGone},
		"reads -1":   {&spellbook.Book{Kind: dig, Reads: -1}, item.ErrInvalid},
		"charges -2": {&spellbook.Book{Kind: dig, Charges: -2}, item.ErrInvalid},
		"secret 11":  {&spellbook.Book{Kind: dig, Secret: 11}, item.ErrInvalid},
		"count 2":    {&spellbook.Book{Kind: dig, State: item.State{Count: 2}}, item.ErrInvalid},
		"holy":       {bookOf(dig, "holy"), item.ErrInvalid},
	} {
		for name, do := range actions {
			t.Run(name+"/"+word, func(t *testing.T) { refuses(t, trial.New(t, games[0]), c.book, do, c.cause, word) })
		}
	}
}

func TestEveryActionRefusesAnImpossibleScene(t *testing.T) {
	const dig = spellbook.Dig
	all := map[string]action{
		"New":       func(_ *spellbook.Book, s *item.Scene) error { return errorOf(spellbook.New(s, dig)) },
		"Random":    func(_ *spellbook.Book, s *item.Scene) error { return errorOf(spellbook.Random(s)) },
		"Age":       func(_ *spellbook.Book, s *item.Scene) error { return spellbook.Age(s, 1) },
		"Recognize": func(_ *spellbook.Book, s *item.Scene) error { return spellbook.Recognize(s) },
		"Interrupt": func(_ *spellbook.Book, s *item.Scene) error { return spellbook.Interrupt(s) },
	}
	maps.Copy(all, actions)
	for name, do := range all {
		for word, spoil := range map[string]func(*item.Scene){
			"nil dice":   func(s *item.Scene) { s.Dice = nil },
			"nil rules":  func(s *item.Scene) { s.Rules = nil },
			"nil memory": func(s *item.Scene) { s.Memory = nil },
			"luck 14":    func(s *item.Scene) { s.Hero.Luck = 14 },
		} {
			t.Run(name+"/"+word, func(t *testing.T) {
				g := trial.New(t, games[0])
				spoil(g.Scene)
				refuses(t, g, &spellbook.Book{Kind: dig}, do, item.ErrInvalid, word)
			})
		}
		if err := do(&spellbook.Book{Kind: dig}, nil); !errors.Is(err, item.ErrInvalid) {
			t.Errorf("%s with a nil scene: %v", name, err)
		}
	}
}

func TestTheDefaultRulesSupportEveryMethod(t *testing.T) {
	trial.SupportsEveryMethod(t, func() item.Item { return &spellbook.Book{Kind: spellbook.Dig} }, &marker.Marker{Charges: 50}, item.FellIn, item.Blessed, spellbook.Beam)
}

func TestAMechanicThatTheGameLacksIsUnsupported(t *testing.T) {
	barren := rules.NetHack343()
	for i := range barren.Books.Rows {
		barren.Books.Rows[i].Frequency = 0
	}
	for _, c := range []struct {
		word string
		do   action
	}{
		{"leafing", actions["Flip"]},
		{"random books", actions["Polymorph"]},
		{"random books", func(_ *spellbook.Book, s *item.Scene) error { return errorOf(spellbook.Random(s)) }},
	} {
		t.Run(c.word, func(t *testing.T) {
			g := trial.New(t, barren)
			g.Memory.Spells = []item.Spell{{Kind: spellbook.Dig, Turns: 100}}
			refuses(t, g, &spellbook.Book{Kind: spellbook.Dig}, c.do, item.ErrUnsupported, c.word)
		})
	}
}

func TestAnImpossibleArgumentIsNamed(t *testing.T) {
	type (
		book  = *spellbook.Book
		scene = *item.Scene
	)
	r := rules.NetHack500()
	for cause, cases := range map[error]map[string]action{
		item.ErrInvalid: {
			"-5 turns":   func(_ book, s scene) error { return spellbook.Age(s, -5) },
			"drizzle":    func(b book, s scene) error { return b.Wet(s, "drizzle") },
			"holy":       func(b book, s scene) error { return b.Charge(s, "holy") },
			"trap":       func(b book, s scene) error { return b.Polymorph(s, "trap") },
			"nil item":   func(b book, s scene) error { return errorOf(b.Write(s, nil)) },
			"charges -1": func(b book, s scene) error { return errorOf(b.Write(s, &marker.Marker{Charges: -1})) },
		},
		item.ErrUnknownKind: {
			"cookery":  func(_ book, s scene) error { return errorOf(spellbook.New(s, "cookery")) },
			"no spell": actions["Memorize"],
		},
	} {
		for word, do := range cases {
			t.Run(word, func(t *testing.T) {
				refuses(t, trial.New(t, r), &spellbook.Book{Kind: spellbook.Novel}, do, cause, word)
			})
		}
	}
}
