package name_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// awkwardNames could each be taken for another part of an inventory line.
var awkwardNames = []string{
	"burnt", "holy", "unholy", "called shot", "named storm", "blessed", "cursed earth", "uncursed", "greased", "very burnt", "rusty",
	"fireproof", "fixed", "partly used", "lit", "empty", "the end", "an end", "a", "2 steps", "+1", "of old",
	"labeled twice", "wrath of the gods", "shot called", "storm (lit)", "unpaid", "unicorn hide", "hourglass", "scrolls", "lamp",
}

// awkwardGames returns a game for each place where a ruleset can have the name, and the type that has it.
func awkwardGames(word string) map[*rules.Ruleset]item.Type {
	games := map[*rules.Ruleset]item.Type{}
	for _, rename := range []func(*rules.Ruleset) item.Type{
		func(r *rules.Ruleset) item.Type {
			r.Scrolls.Rows[0].Kind = item.Kind(word)
			return item.Scroll.Of(item.Kind(word))
		},
		func(r *rules.Ruleset) item.Type {
			r.Books.Rows[0].Kind = item.Kind(word)
			return item.Book.Of(item.Kind(word))
		},
		func(r *rules.Ruleset) item.Type {
			r.Lamps.Rows[0].Kind = item.Kind(word)
			return item.Lamp.Of(item.Kind(word))
		},
		func(r *rules.Ruleset) item.Type {
			r.Scrolls.Labels[0] = rules.Look(word)
			return item.Scroll.Of("rain")
		},
		func(r *rules.Ruleset) item.Type {
			r.Books.Covers[0].Look = rules.Look(word)
			return item.Book.Of("hail")
		},
		func(r *rules.Ruleset) item.Type {
			r.Lamps.Rows[0].Look = rules.Look(word)
			return item.Lamp.Of("torch")
		},
	} {
		r := rules.Blank()
		r.Scrolls.Rows, r.Scrolls.Labels = []rules.ScrollRow{{Row: rules.Row{Kind: "rain", Frequency: 1}}}, []rules.Look{"DRIP"}
		r.Books.Rows = []rules.BookRow{{Row: rules.Row{Kind: "hail", Frequency: 1}, Level: 1}}
		r.Books.Covers = []rules.Cover{{Look: "icy"}}
		r.Lamps.Rows = []rules.LampRow{{Row: rules.Row{Kind: "torch", Frequency: 1}, Power: rules.PowerOil}}
		games[r] = rename(r)
	}
	return games
}

func TestAHomeMadeNameReadsBack(t *testing.T) {
	known := item.Knowledge{Look: true, Beatitude: true}
	for _, word := range awkwardNames {
		for r, kind := range awkwardGames(word) {
			if err := r.Validate(); err != nil {
				t.Fatal(err)
			}
			for _, identified := range []bool{false, true} {
				for _, state := range []item.State{
					{Known: item.Knowledge{Look: true}}, {Known: known, Beatitude: item.Cursed, Greased: true}, {Known: known, Name: "Bob"},
				} {
					s := item.NewScene(rng.New(1))
					if s.Rules = r; identified {
						s.Memory.Discover(kind)
					}
					readBack(t, s, kind, state)
				}
			}
		}
	}
}

func readBack(t *testing.T, s *item.Scene, kind item.Type, state item.State) {
	t.Helper()
	it, err := loot.New(s, kind)
	if err != nil {
		t.Fatal(err)
	}
	*it.Common() = state
	want, describing := name.Describe(s, it)
	text, formatting := name.Format(s, it)
	got, parsing := name.Parse(s.Rules, text)
	if err := errors.Join(describing, formatting, parsing); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q: %v\n got %+v\nwant %+v", text, err, got, want)
	}
}

func TestAHomeMadeNameTakesTheRightArticle(t *testing.T) {
	for kind, want := range map[item.Kind]string{"unicorn hide": "a unicorn hide", "hourglass": "an hourglass"} {
		s := item.NewScene(rng.New(1))
		s.Rules.Lamps.Rows = append(s.Rules.Lamps.Rows, rules.LampRow{Row: rules.Row{Kind: kind}, Power: rules.PowerOil})
		if got, err := name.Format(s, &lamp.Lamp{Kind: kind}); err != nil || got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}
