package name_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func ExampleFormat() {
	scene := item.NewScene(rng.New(42))
	stack := &scroll.Scroll{Kind: "enchant armor", State: item.State{Count: 2}}
	show := func() {
		line, _ := name.Format(scene, stack)
		fmt.Println(line)
	}

	show()
	scene.Memory.Call(stack.Type(), "costs 80")
	show()
	scene.Memory.Discover(stack.Type())
	stack.Known.Beatitude = true
	show()
	// Output:
	// 2 scrolls labeled ZELGO MER
	// 2 scrolls called costs 80
	// 2 uncursed scrolls of enchant armor
}

func ExampleAppend() {
	scene := item.NewScene(rng.New(42))
	pack := []item.Item{&lamp.Lamp{Kind: "magic lamp", Lit: true}, &marker.Marker{Charges: 37}}

	var screen []byte
	for i, it := range pack {
		screen = fmt.Appendf(screen, "%c - ", 'a'+i)
		screen, _ = name.Append(screen, scene, it)
		screen = append(screen, '\n')
	}
	fmt.Printf("%s", screen)
	// Output:
	// a - a lamp (lit)
	// b - a magic marker
}

func ExampleSee() {
	scene := item.NewScene(rng.New(42))
	scene.Hero.Role, scene.Hero.Is = item.Priest, item.Conditions{item.Blind}
	book := &spellbook.Book{Kind: spellbook.Identify}

	if err := name.See(scene, book); err != nil {
		fmt.Println(err)
	}
	fmt.Println("cover:", book.Known.Look, "beatitude:", book.Known.Beatitude)
	// Output: cover: false beatitude: true
}

func ExampleNoun() {
	scene := item.NewScene(rng.New(42))
	burnt := &scroll.Scroll{Kind: "blank paper", State: item.State{Gone: true, Known: item.Knowledge{Look: true}}}

	noun, _ := name.Noun(scene, burnt)
	fmt.Printf("You miss your %s.\n", noun)
	// Output: You miss your unlabeled scroll.
}

func ExampleDescribe() {
	scene := item.NewScene(rng.New(42))
	found := &scroll.Scroll{Kind: "enchant armor", State: item.State{Count: 3, Known: item.Knowledge{Look: true}}}

	if line, _ := name.Describe(scene, found); line.Form == name.Labeled {
		fmt.Printf("%d parchemins marqués %s\n", line.Count, line.Look)
	}
	// Output: 3 parchemins marqués ZELGO MER
}

// homeMade has kinds and looks that are chosen to be taken for something else.
func homeMade() *rules.Ruleset {
	r := rules.NetHack500()
	r.Name = "home-made"
	for _, kind := range []item.Kind{"things named twice", "fire, ice (and more)", "Scroll of Ages", "Ébène"} {
		r.Scrolls.Rows = append(r.Scrolls.Rows, rules.ScrollRow{Row: rules.Row{Kind: kind}})
	}
	r.Scrolls.Labels = append([]rules.Look{"HELLO, WORLD", "ETC.", "火火火", "SO CALLED"}, r.Scrolls.Labels...)
	r.Books.Rows = append(r.Books.Rows, rules.BookRow{Row: rules.Row{Kind: "Unholy Tome", Look: "iron"}, Level: 7, Use: rules.RitualBook})
	r.Lamps.Rows = append(r.Lamps.Rows, rules.LampRow{Row: rules.Row{Kind: "holy lamp", Look: "empty jar"}, Power: rules.PowerOil})
	r.Writing.Marker.Look = "marker"
	return r
}

// games are all the built-in rulesets, and a home-made one.
var games = func() []*rules.Ruleset {
	all := []*rules.Ruleset{homeMade()}
	for _, game := range rules.Names() {
		all = append(all, mustGame(game))
	}
	return all
}()

func mustGame(game string) *rules.Ruleset {
	r, err := rules.Named(game)
	if err != nil {
		panic(err)
	}
	return r
}

var classes = []item.Class{item.Book, item.Scroll, item.Lamp, item.Marker}

func sceneOf(r *rules.Ruleset) *item.Scene {
	return &item.Scene{Rules: r, Dice: rng.New(1), Memory: &item.Memory{}}
}

func itemOf(t item.Type, state item.State) item.Item {
	switch t.Class {
	case item.Book:
		return &spellbook.Book{Kind: t.Kind, State: state}
	case item.Scroll:
		return &scroll.Scroll{Kind: t.Kind, State: state}
	case item.Lamp:
		return &lamp.Lamp{Kind: t.Kind, State: state}
	}
	return &marker.Marker{Kind: t.Kind, State: state}
}

func oneOf[T any](t *rapid.T, label string, values ...T) T {
	return values[rapid.IntRange(0, len(values)-1).Draw(t, label)]
}

// drawWords draws a player's text that is full of the parser's own words, or none.
func drawWords(t *rapid.T, label string, lastWords ...string) string {
	words := []string{"junk", "of", "named", "called", "scroll", "Bob's", "(lit)", "(1:2)", "[b]", "100%s", "Ünï"}
	text := rapid.SliceOfN(rapid.SampledFrom(words), 0, 3).Draw(t, label)
	if len(text) > 0 {
		text = append(text, oneOf(t, label+" ending", lastWords...))
	}
	return strings.Join(text, " ")
}

// drawItem draws an item in a dealt game, with any of the things that a hero can know about it.
func drawItem(t *rapid.T) (*item.Scene, item.Item) {
	flag := func(label string) bool { return rapid.Bool().Draw(t, label) }
	s := sceneOf(oneOf(t, "game", games...))
	s.Dice = rng.New(rapid.Uint64().Draw(t, "seed"))
	s.Hero.Role = oneOf(t, "role", item.Valkyrie, item.Priest)
	s.Hero.Is = oneOf(t, "conditions", nil, item.Conditions{item.Blind}, item.Conditions{item.Hallucinating})
	if err := s.Deal(); err != nil {
		t.Fatal(err)
	}
	class := oneOf(t, "class", classes...)
	typ := class.Of(oneOf(t, "row", s.Rules.Rows(class)...).Kind)
	if flag("identified") {
		s.Memory.Discover(typ)
	}
	s.Memory.Call(typ, drawWords(t, "called", "x", "(lit)", "(wielded)", "named y", "etc."))

	wear := rapid.IntRange(0, item.MaxErosion)
	it := itemOf(typ, item.State{
		Beatitude: oneOf(t, "beatitude", item.Uncursed, item.Blessed, item.Cursed),
		Name:      drawWords(t, "name", "x", "(mine)", "(12)", "etc.", "named", "a, b"),
		Slot:      oneOf(t, "slot", "", item.Wielded, item.Alternate, item.Quiver),
		Known:     item.Knowledge{Look: flag("seen"), Beatitude: flag("buc"), Details: flag("details"), Proof: flag("proof known")},
		Erosion:   item.Erosion{Burnt: wear.Draw(t, "burnt"), Corroded: wear.Draw(t, "corroded"), Proof: flag("proof")},
		Greased:   flag("greased"), Unpaid: flag("unpaid"),
	})
	switch figure := rapid.IntRange(0, 99).Draw(t, "figure"); it := it.(type) {
	case *scroll.Scroll:
		it.Count = figure
	case *lamp.Lamp:
		it.Fuel, it.Lit, it.KnownEmpty = figure, figure > 0 && flag("lit"), flag("known empty")
	case *marker.Marker:
		it.Charges, it.Recharged = figure, figure%2
	}
	return s, it
}

func TestLines(t *testing.T) {
	all := item.Knowledge{Look: true, Beatitude: true, Details: true, Proof: true}
	worn := item.Erosion{Burnt: 2, Corroded: 3, Proof: true}
	for _, c := range []struct {
		game       string
		it         item.Item
		identified bool
		want       string
	}{
		{"nethack-5.0.0", &scroll.Scroll{Kind: "blank paper"}, false, "an unlabeled scroll"},
		{"nethack-5.0.0", &scroll.Scroll{Kind: "mail", State: item.State{Known: all}}, false, "a stamped scroll"},
		{"nethack-5.0.0", &spellbook.Book{Kind: "novel", State: item.State{Name: "Mort"}}, false, "a paperback book named Mort"},
		{"nethack-5.0.0", &spellbook.Book{Kind: "novel"}, true, "a novel"},
		{"nethack-5.0.0", &spellbook.Book{Kind: "Book of the Dead"}, true, "a Book of the Dead"},
		{"nethack-5.0.0", &spellbook.Book{Kind: "Book of the Dead", State: item.State{Known: all}}, true, "the uncursed Book of the Dead"},
		{"nethack-5.0.0", &spellbook.Book{Kind: "Book of the Dead", State: item.State{Known: all}}, false, "an uncursed papyrus spellbook"},
		{"nethack-5.0.0", &marker.Marker{Charges: 37, Recharged: 1, State: item.State{Known: all, Erosion: worn}}, false, "a magic marker (1:37)"},
		{"nethack-5.0.0", &lamp.Lamp{Kind: "oil lamp", Fuel: 9, State: item.State{Known: all, Greased: true}}, true, "an uncursed greased oil lamp"},
		{"nethack-3.4.3", &marker.Marker{State: item.State{Known: all, Erosion: worn}}, false, "a very burnt thoroughly rotted fireproof magic marker (0:0)"},
		{"nethack-3.4.3", &lamp.Lamp{Kind: "brass lantern", State: item.State{Erosion: worn}}, false, "a very burnt thoroughly corroded brass lantern"},
		{"nethack-3.4.3", &scroll.Scroll{Kind: "fire", State: item.State{Erosion: worn, Unpaid: true}}, true, "a scroll of fire (unpaid)"},
		{"nethack4", &lamp.Lamp{Kind: "oil lamp", Fuel: 120, Lit: true, State: item.State{Known: all}}, true, "an uncursed oil lamp (fuel 120) (lit)"},
		{"nethack4", &lamp.Lamp{Kind: "oil lamp", Fuel: 120}, true, "an oil lamp"},
		{"nethack4", &lamp.Lamp{Kind: "magic lamp", Fuel: 120, State: item.State{Known: all}}, true, "an uncursed magic lamp"},
		{"unnethack", &lamp.Lamp{Kind: "oil lamp", KnownEmpty: true}, false, "an empty lamp"},
		{"unnethack", &lamp.Lamp{Kind: "oil lamp", KnownEmpty: true, Fuel: 400}, false, "a lamp"},
		{"dnethack", &scroll.Scroll{Kind: "Gold Scroll of Law", State: item.State{Count: 2}}, true, "2 Gold Scrolls of Law"},
		{"dnethack", &spellbook.Book{Kind: "secrets"}, false, "a ragged leather spellbook"},
	} {
		s := sceneOf(mustGame(c.game))
		if c.identified {
			s.Memory.Discover(c.it.Type())
		}
		if got, err := name.Format(s, c.it); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.game, got, err, c.want)
		}
	}
}

func TestABlindHeroKnowsOnlyWhatCanBeFelt(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Hero.Is.Add(item.Blind)
	for want, typ := range map[string]item.Type{
		"a scroll": item.Scroll.Of("fire"), "a spellbook": item.Book.Of("Book of the Dead"), "a book": item.Book.Of("novel"),
		"a lamp": item.Lamp.Of("magic lamp"), "a brass lantern": item.Lamp.Of("brass lantern"),
	} {
		s.Memory.Discover(typ)
		if got, err := name.Format(s, itemOf(typ, item.State{Name: "Bob"})); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestALineNeverGivesAwayWhatTheHeroDoesNotKnow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, it := drawItem(t)
		line, err := name.Describe(s, it)
		known, typ := it.Common().Known, it.Type()
		switch {
		case err != nil:
			t.Fatal(err)
		case line.Kind != "" && !s.Identified(typ), line.HasBeatitude && !known.Beatitude, line.Erosion.Proof && !known.Proof,
			line.Charges+line.Fuel > 0 && !known.Details, line.Name+line.Called != "" && !known.Look:
			t.Fatalf("%+v shows too much", line)
		}
	})
}

func TestLookingTellsOfEachChangeAndASecondLookAddsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, it := drawItem(t)
		changes, before := 0, it.Common().Known
		s.Host = item.HostFunc(func(e item.Event) {
			if change, ok := e.(*event.Change); !ok || change.Aspect != event.AspectKnowledge {
				t.Fatalf("looking sent %+v", e)
			}
			changes++
		})
		first, err := name.Format(s, it)
		after := it.Common().Known
		if err != nil || (changes > 0) != (after != before) {
			t.Fatalf("%d changes from %+v to %+v: %v", changes, before, after, err)
		}
		if typ := it.Type(); typ.Class == item.Scroll && len(s.Hero.Is) == 0 && !s.Memory.Labels.Has(typ.Kind) {
			t.Fatal("the label is not remembered")
		}
		changes = 0
		if second, _ := name.Format(s, it); second != first || changes > 0 {
			t.Fatalf("%q became %q with %d changes", first, second, changes)
		}
	})
}

func TestHallucinationHidesLooksOnlyInTheNewestGame(t *testing.T) {
	for game, want := range map[string]string{"nethack-5.0.0": "a scroll", "nethack-3.6.7": "an unlabeled scroll"} {
		s := sceneOf(mustGame(game))
		s.Hero.Is.Add(item.Hallucinating)
		if got, _ := name.Format(s, &scroll.Scroll{Kind: "blank paper"}); got != want {
			t.Errorf("%s: got %q, want %q", game, got, want)
		}
	}
}

func TestAnItemCanBeDescribedAtAPrompt(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Hero.Role = item.Wizard
	book := &spellbook.Book{Kind: "finger of death"}
	run := item.Start(s, book.Read)
	defer run.Stop()
	if err := name.See(s, book); !errors.Is(err, item.ErrPaused) {
		t.Errorf("See: got %v, want ErrPaused", err)
	}
	if line, err := name.Format(s, book); line != "a spellbook" || err != nil {
		t.Errorf("Format: got %q, %v, want the line of a book that is still unseen", line, err)
	}
	if _, err := name.Describe(s, book); err != nil {
		t.Errorf("Describe: %v", err)
	}
}

func TestImpossibleItemsAreRefused(t *testing.T) {
	s := item.NewScene(rng.New(1))
	for _, c := range []struct {
		s    *item.Scene
		it   item.Item
		want error
	}{
		{nil, &marker.Marker{}, item.ErrInvalid},
		{&item.Scene{}, &marker.Marker{}, item.ErrInvalid},
		{s, nil, item.ErrInvalid},
		{s, (*lamp.Lamp)(nil), item.ErrInvalid},
		{s, &lamp.Lamp{Kind: "oil lamp", Fuel: -1}, item.ErrInvalid},
		{s, &scroll.Scroll{Kind: "dig"}, item.ErrUnknownKind},
		{s, item.FreshOil(), name.ErrOtherClass},
	} {
		if text, err := name.Append([]byte("kept"), c.s, c.it); !errors.Is(err, c.want) || string(text) != "kept" {
			t.Errorf("Append of %+v: got %q, %v; want %v", c.it, text, err, c.want)
		}
		if _, err := name.Noun(c.s, c.it); !errors.Is(err, c.want) {
			t.Errorf("Noun of %+v: got %v, want %v", c.it, err, c.want)
		}
	}
	if err := name.See(s, &marker.Marker{State: item.State{Gone: true}}); !errors.Is(err, item.ErrGone) {
		t.Errorf("See: got %v, want ErrGone", err)
	}
}

func TestAppendDoesNotAllocate(t *testing.T) {
	s, buffer := item.NewScene(rng.New(1)), make([]byte, 0, 80)
	for _, class := range classes {
		it := itemOf(class.Of(s.Rules.Rows(class)[0].Kind), item.State{Known: item.Knowledge{Beatitude: true, Details: true}})
		if n := testing.AllocsPerRun(10, func() { buffer, _ = name.Append(buffer[:0], s, it) }); n > 0 || len(buffer) == 0 {
			t.Errorf("%q took %v allocations", buffer, n)
		}
	}
}

func BenchmarkAppend(b *testing.B) {
	s, known := item.NewScene(rng.New(1)), item.Knowledge{Beatitude: true}
	s.Memory.Discover(item.Book.Of(spellbook.Identify))
	run := func(it item.Item) func(*testing.B) {
		return func(b *testing.B) {
			buffer := make([]byte, 0, 80)
			for b.Loop() {
				buffer, _ = name.Append(buffer[:0], s, it)
			}
		}
	}
	b.Run("line", run(&spellbook.Book{Kind: spellbook.Identify, State: item.State{Known: known}}))
	b.Run("stack-line", run(&scroll.Scroll{Kind: "enchant armor", State: item.State{Known: known, Count: 2}}))
}
