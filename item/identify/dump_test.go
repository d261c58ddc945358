package identify_test

import (
	"errors"
	"fmt"
	"log"
	"reflect"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/dump"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

func ExampleTracker_AddDump() {
	const screen = `
 Scrolls
 f - 2 scrolls labeled KIRJE (unpaid, 160 zorkmids)
 g - an uncursed scroll of remove curse
 Tools
 h - an oil lamp
 i - a lamp
`
	game := rules.NetHack367()
	text, err := dump.Read(game, strings.NewReader(screen))
	if err != nil {
		log.Fatal(err)
	}
	tracker, err := identify.New(game)
	if err != nil {
		log.Fatal(err)
	}
	things, problems := tracker.AddDump(text, shop.Tariff{Cha: 12})
	for i, entry := range text.Entries {
		odds, err := tracker.Odds(things[i])
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %v\n", entry.Noun(), odds.Kinds)
	}
	fmt.Println(len(problems), "problems")
	// Output:
	// scrolls labeled KIRJE: enchant armor 65.0%, enchant weapon 35.0%
	// scroll of remove curse: remove curse 100.0%
	// oil lamp: oil lamp 100.0%
	// lamp: magic lamp 100.0%
	// 0 problems
}

// pasted returns a tracker that has been given some text, at a charisma that changes no price.
func pasted(t testing.TB, r *rules.Ruleset, input string) (*identify.Tracker, []identify.Thing, []dump.Problem) {
	t.Helper()
	text, err1 := dump.Read(r, strings.NewReader(input))
	tracker, err2 := identify.New(r)
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	things, problems := tracker.AddDump(text, shop.Keeper{}.Tariff(r, &item.Hero{Cha: 12}))
	return tracker, things, problems
}

func oddsOfEntry(t *testing.T, r *rules.Ruleset, input string, entry int) identify.Candidates {
	t.Helper()
	tracker, things, problems := pasted(t, r, input)
	odds, err := tracker.Odds(things[entry])
	if err != nil || problems != nil || odds.Spare > 0 {
		t.Fatalf("%q: %v, %v, spare %v", input, err, problems, odds.Spare)
	}
	return odds.Kinds
}

func TestWhatATextRulesOut(t *testing.T) {
	for _, c := range []struct {
		input      string
		entry      int
		may, isNot item.Kind
	}{
		{"a scroll labeled KIRJE\na scroll of light", 0, "fire", "light"},
		{"f - a scroll of light.\nf - a scroll labeled KIRJE.", 1, "fire", "light"},
		{"Inventory:\na - a red spellbook\nContents of the sack:\n a spellbook of dig", 0, "sleep", "dig"},
		{"f - a scroll labeled KIRJE.\nf - a scroll of light.", 0, "light", ""},
		{"f - a scroll labeled KIRJE\nf - a scroll of light", 0, "light", ""},
		{"Inventory:\na - a scroll of light\nLatest messages:\nb - a scroll labeled KIRJE.", 1, "light", ""},
		{"Inventory:\na - a scroll of light\nYou see here a scroll labeled KIRJE.", 1, "light", ""},
		{"Latest messages:\na - a lamp.\nInventory:\na - an oil lamp", 0, "oil lamp", ""},
		{"Latest messages:\nf - a scroll labeled KIRJE.\nDiscoveries\nscroll of light (THARR)", 0, "fire", "light"},
		{"Latest messages:\nf - a scroll labeled KIRJE.\nDiscoveries\nscroll of light (KIRJE)", 0, "light", "fire"},
		{"f - a scroll labeled KIRJE\nscroll of light (KIRJE)", 0, "light", "fire"},
		{"Inventory:\na - a scroll of light\nLatest messages:\nThings that are here:\na scroll labeled KIRJE", 1, "light", ""},
		{"a scroll called {buy 20}", 0, "fire", ""},
		{"a lamp\nDiscoveries\noil lamp (lamp)", 0, "magic lamp", "oil lamp"},
		{"a lamp called x\na magic lamp", 0, "oil lamp", "magic lamp"},
		{"a lamp\na magic lamp\nan oil lamp", 0, "oil lamp", "brass lantern"},
		{"a scroll\na scroll of light", 0, "light", ""},
		{"a scroll called x\na scroll of light", 0, "blank paper", "light"},
		{"a spellbook", 0, "dig", "novel"},
		{"a magical lamp", 0, "magic lamp", "oil lamp"},
		{"a magical scroll", 0, "fire", "blank paper"},
		{"a lamp {buy 50-67}", 0, "magic lamp", "oil lamp"},
		{"a lamp {sell 4-5}", 0, "oil lamp", "magic lamp"},
		{"scroll (KIRJE) {buy 80}", 0, "enchant weapon", "light"},
		{"scroll (KIRJE) {buy 60-80}", 0, "enchant weapon", "enchant armor"},
		{"3 scrolls labeled KIRJE {sell 30-40}", 0, "enchant armor", "enchant weapon"},
		{"a scroll labeled KIRJE\nscroll called x (THARR) {buy 20}", 0, "fire", "identify"},
		{"a scroll labeled KIRJE\na scroll labeled THARR [of fire]", 0, "light", "fire"},
	} {
		if odds := oddsOfEntry(t, rules.NetHack500(), c.input, c.entry); odds.Of(c.may) == 0 || odds.Of(c.isNot) > 0 {
			t.Errorf("%q: entry %d may be %s and is not %q, but has %v", c.input, c.entry, c.may, c.isNot, odds)
		}
	}
}

func TestAnItemThatShowsSeveralTimesCountsOnce(t *testing.T) {
	const line = "2 scrolls labeled KIRJE (unpaid, 160 zorkmids)"
	want := oddsOfEntry(t, rules.NetHack500(), line, 0)
	again := "You see here " + line + ".\nf - " + line + ".\nf - " + line + "\nscroll (KIRJE) {buy 80}"
	if got := oddsOfEntry(t, rules.NetHack500(), again, 0); got.String() != want.String() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATextAddedTwiceCountsOnceAndSurvivesASave(t *testing.T) {
	const input = "a - 3 scrolls labeled KIRJE {buy 100-133 sell 38}\nb - a lamp (unpaid, 50 zorkmids)\nc - a scroll of fire"
	r := rules.NetHack500()
	tracker, things, _ := pasted(t, r, input)
	before := tracker.Save()
	text, _ := dump.Read(r, strings.NewReader(input))
	if again, problems := tracker.AddDump(text, shop.Tariff{Cha: 12}); !reflect.DeepEqual(again, things) || problems != nil {
		t.Fatalf("got %v and %v", again, problems)
	}
	restored, err := tracker.Save().Restore(r)
	if err != nil || !reflect.DeepEqual(restored.Save(), before) {
		t.Fatalf("%v: %d pieces of evidence, from %d", err, len(tracker.Save().Evidence), len(before.Evidence))
	}
	// The lamp of another text is another lamp, and no label has been taken for the scroll of fire.
	text, _ = dump.Read(r, strings.NewReader("b - a lamp (unpaid, 10 zorkmids)\nscroll of light (ZELGO MER)"))
	if _, problems := restored.AddDump(text, shop.Tariff{Cha: 12}); problems != nil {
		t.Error(problems)
	}
}

func TestEvidenceThatCannotBeTrueIsAProblem(t *testing.T) {
	_, things, problems := pasted(t, rules.NetHack500(), strings.Join([]string{
		"a lamp {buy 11}", "a scroll of lihgt", "scroll of light (KIRJE)", "scroll of fire (KIRJE)", "a lamp {sell 99999999999}",
	}, "\n"))
	var rows []int
	for _, p := range problems {
		if rows = append(rows, p.LineNumber); p.LineNumber != 2 && !errors.Is(p.Err, identify.ErrContradiction) {
			t.Error(p)
		}
	}
	if len(things) != 4 || !reflect.DeepEqual(rows, []int{1, 2, 4, 5}) {
		t.Errorf("%d things, and %v", len(things), problems)
	}
	if _, problems := (*identify.Tracker)(nil).AddDump(dump.Text{}, shop.Tariff{}); len(problems) != 1 || !errors.Is(problems[0].Err, item.ErrInvalid) {
		t.Errorf("a nil tracker gives %v", problems)
	}
}

// The speed of each input should be the same at both sizes.
func BenchmarkAddDump(b *testing.B) {
	for what, line := range map[string]string{
		"label": "a scroll labeled KIRJE (unpaid, 100 zorkmids)\n", "lamp": "a lamp {buy 10-13 sell 5}\n",
		"called": "a scroll called x (unpaid, 100 zorkmids)\n", "wrong": "a scroll labeled KIRJE (unpaid, 11 zorkmids)\na lamp\n",
	} {
		for _, lines := range []int{500, 8000} {
			b.Run(fmt.Sprint(what, "-", lines), func(b *testing.B) {
				b.SetBytes(int64(lines * len(line)))
				for b.Loop() {
					tracker, things, _ := pasted(b, rules.NetHack500(), strings.Repeat(line, lines))
					if _, err := tracker.Odds(things[0]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
