package item_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// edition returns rules in which scrolls, books and potions all have these kinds and looks.
func edition(kinds []item.Kind, looks []rules.Look) *rules.Ruleset {
	r := rules.Blank()
	r.Classes = []rules.ClassRow{{Class: item.Potion, Looks: looks}}
	r.Scrolls.Labels = looks
	for _, look := range looks {
		r.Books.Covers = append(r.Books.Covers, rules.Cover{Look: look})
	}
	for _, kind := range kinds {
		row := rules.Row{Kind: kind, Frequency: 1}
		r.Scrolls.Rows = append(r.Scrolls.Rows, rules.ScrollRow{Row: row})
		r.Books.Rows = append(r.Books.Rows, rules.BookRow{Row: row, Level: 1})
		r.Classes[0].Rows = append(r.Classes[0].Rows, rules.GearRow{Row: row})
	}
	return r
}

// drawEdition draws some of eight kinds and enough of ten looks, in any order. The look "z" is always there.
func drawEdition(t *rapid.T) *rules.Ruleset {
	kinds := rapid.Permutation([]item.Kind{"k1", "k2", "k3", "k4", "k5", "k6", "k7", "k8"}).Draw(t, "kinds")
	looks := rapid.Permutation([]rules.Look{"a", "b", "c", "d", "e", "f", "g", "h", "i"}).Draw(t, "looks")
	n := rapid.IntRange(1, len(kinds)).Draw(t, "number of kinds")
	return edition(kinds[:n], append(looks[:rapid.IntRange(n-1, len(looks)).Draw(t, "number of looks")], "z"))
}

func dealt(t rapid.TB, r *rules.Ruleset, seed uint64) *item.Scene {
	t.Helper()
	s := item.NewScene(rng.New(seed))
	s.Rules = r
	if err := s.Deal(); err != nil {
		t.Fatal(err)
	}
	return s
}

// allLooks returns the look of every kind, and fails if one has none or two share one.
func allLooks(t rapid.TB, s *item.Scene) map[item.Type]rules.Look {
	t.Helper()
	looks := map[item.Type]rules.Look{}
	for _, class := range []item.Class{item.Scroll, item.Book, item.Potion} {
		var taken []rules.Look
		for _, row := range s.Rules.Rows(class) {
			look := s.Look(class.Of(row.Kind))
			if look == "" || slices.Contains(taken, look) {
				t.Fatalf("%s looks %q, after %q", class.Of(row.Kind), look, taken)
			}
			looks[class.Of(row.Kind)], taken = look, append(taken, look)
		}
	}
	return looks
}

func TestAKindKeepsItsLookThroughAnyChangesOfTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := dealt(t, drawEdition(t), rapid.Uint64().Draw(t, "seed"))
		before, dice := allLooks(t, s), *s.Dice.(*rng.Seeded)
		for range 3 {
			s.Rules = drawEdition(t)
			now := allLooks(t, s)
			for kind, look := range now {
				if old, had := before[kind]; had && old != look {
					t.Fatalf("%s looked %q, and looks %q", kind, old, look)
				}
			}
			if err := s.Looks.Validate(s.Rules); err != nil || *s.Dice.(*rng.Seeded) != dice {
				t.Fatalf("the looks give %v, or the dice have rolled", err)
			}
			before = now
		}
	})
}

func TestARowThatIsInsertedInPlaceShiftsNothing(t *testing.T) {
	s := dealt(t, rules.NetHack500(), 1)
	light, rain := item.Scroll.Of("light"), item.Scroll.Of("rain")
	label, copied := s.Look(light), *s
	s.Rules.Scrolls.Rows = slices.Insert(s.Rules.Scrolls.Rows, 0, rules.ScrollRow{Row: rules.Row{Kind: rain.Kind}})
	if s.Look(rain) == "" || s.Look(rain) == label || s.Look(light) != label {
		t.Errorf("light was %q and is %q, and rain is %q", label, s.Look(light), s.Look(rain))
	}
	if _, shared := copied.Looks.Index[rain]; shared {
		t.Error("a copy of the scene was changed")
	}
}

func TestANewKindsLookIsRandomAndNotThatOfARemovedKind(t *testing.T) {
	looks, given := []rules.Look{"a", "b", "c", "d"}, map[rules.Look]bool{}
	for seed := range uint64(50) {
		s := dealt(t, edition([]item.Kind{"old"}, looks[:1]), seed)
		s.Rules = edition([]item.Kind{"new"}, looks)
		given[s.Look(item.Potion.Of("new"))] = true
	}
	if got := slices.Sorted(maps.Keys(given)); !slices.Equal(got, looks[1:]) {
		t.Errorf("the new kind got %q, want each of %q", got, looks[1:])
	}
}

func TestALookThatBecomesOneKindsOwnIsTakenFromAnother(t *testing.T) {
	s := dealt(t, edition([]item.Kind{"k1"}, []rules.Look{"a"}), 1)
	s.Memory.Discover(item.Potion.Of("k1"))
	s.Rules = edition([]item.Kind{"k1", "k2"}, []rules.Look{"b"})
	s.Rules.Classes[0].Rows[1].Look = "a"
	if one, two := s.Look(item.Potion.Of("k1")), s.Look(item.Potion.Of("k2")); one != "b" || two != "a" {
		t.Errorf("they look %q and %q", one, two)
	}
}

func TestLooksOfAnotherGameGoUnlessTheHeroHasMetThem(t *testing.T) {
	s := dealt(t, edition([]item.Kind{"k1"}, []rules.Look{"a"}), 1)
	s.Memory.Labels.Add("k1")
	s.Rules = edition([]item.Kind{"k1"}, []rules.Look{"b"})
	if label, potion := s.Look(item.Scroll.Of("k1")), s.Look(item.Potion.Of("k1")); label != "a" || potion != "b" {
		t.Errorf("the scroll that was seen is %q, and the potion that was not is %q", label, potion)
	}
}

func TestALookThatTheHeroHasNamedOrIdentifiedOutlastsAnyNewLooks(t *testing.T) {
	kind := item.Potion.Of("k1")
	for _, meet := range []func(*item.Memory){
		func(m *item.Memory) { m.Discover(kind) }, func(m *item.Memory) { m.Call(kind, "yum") },
	} {
		s := dealt(t, edition([]item.Kind{"k1"}, []rules.Look{"a"}), 1)
		meet(s.Memory)
		s.Rules = edition([]item.Kind{"k1"}, []rules.Look{"b"})
		if potion, label := s.Look(kind), s.Look(item.Scroll.Of("k1")); potion != "a" || label != "b" {
			t.Errorf("the potion that was met is %q, and the scroll that was not is %q", potion, label)
		}
	}
}

func TestLooksWithoutAnIndexGoByOrder(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Rules = edition([]item.Kind{"k1", "k2", "k3"}, []rules.Look{"a", "b", "c"})
	if err := json.Unmarshal([]byte(`{"scrolls": ["b", "a"], "books": ["c", "a", "b"]}`), &s.Looks); err != nil {
		t.Fatal(err)
	}
	const want = "map[book/k1:c book/k2:a book/k3:b potion/k1:a potion/k2:b potion/k3:c scroll/k1:b scroll/k2:a scroll/k3:c]"
	if got := fmt.Sprint(allLooks(t, s)); got != want {
		t.Errorf("got %s", got)
	}
	s.RecordLooks()
	s.Rules = edition([]item.Kind{"k3", "k2", "k1"}, []rules.Look{"c", "b", "a"})
	if got := fmt.Sprint(allLooks(t, s)); got != want {
		t.Errorf("once recorded, under new rules, got %s", got)
	}
}

func TestLooksComeBackFromJSONAndGob(t *testing.T) {
	for _, r := range []*rules.Ruleset{edition([]item.Kind{"k1", "k/2"}, []rules.Look{"a", "b", "c"}), rules.Blank()} {
		want := dealt(t, r, 3).Looks
		var (
			fromJSON, fromGob item.Looks
			stream            bytes.Buffer
		)
		text, err := json.Marshal(want)
		err = errors.Join(err, json.Unmarshal(text, &fromJSON), gob.NewEncoder(&stream).Encode(want), gob.NewDecoder(&stream).Decode(&fromGob))
		if err != nil || !reflect.DeepEqual(fromJSON, want) || !reflect.DeepEqual(fromGob, want) {
			t.Errorf("%+v came back as %+v and %+v: %v", want, fromJSON, fromGob, err)
		}
	}
}

func TestADamagedIndexIsRefused(t *testing.T) {
	r := edition([]item.Kind{"k1", "k2"}, []rules.Look{"a", "b"})
	for name, damage := range map[string]func(*item.Looks){
		"out of range": func(l *item.Looks) { l.Index[item.Book.Of("k1")] = 2 },
		"negative":     func(l *item.Looks) { l.Index[item.Book.Of("k1")] = -1 },
		"shared":       func(l *item.Looks) { l.Index[item.Potion.Of("k1")] = l.Index[item.Potion.Of("k2")] },
		"repeated":     func(l *item.Looks) { l.Classes[item.Potion] = []rules.Look{"a", "a"} },
		"foreign":      func(l *item.Looks) { l.Scrolls = []rules.Look{"x", "y"} },
	} {
		looks := dealt(t, r, 1).Looks
		damage(&looks)
		if err := looks.Validate(r); !errors.Is(err, item.ErrInvalid) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAColorGivesNoKindAway(t *testing.T) {
	r := edition([]item.Kind{"k1", "k2"}, []rules.Look{"a", "b"})
	r.Classes[0].Rows[0].Color, r.Classes[0].Rows[1].Color = "red", "green"
	r.Scrolls.Rows[0].Color, r.Scrolls.Rows[1].Color = "yellow", "yellow"
	s := dealt(t, r, 1)
	s.Memory.Discover(item.Potion.Of("k1"))
	got := []rules.Color{s.Color(item.Potion.Of("k1")), s.Color(item.Potion.Of("k2")), s.Color(item.Scroll.Of("k2"))}
	if !slices.Equal(got, []rules.Color{"red", "white", "yellow"}) {
		t.Errorf("the colors are %q", got)
	}
}

func BenchmarkLook(b *testing.B) {
	s := dealt(b, rules.NetHack500(), 1)
	for b.Loop() {
		s.Look(item.Book.Of("stone to flesh"))
	}
}
