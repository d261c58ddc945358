package dump_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
)

// surroundings are what a screen or a post puts around a line.
var surroundings = []string{
	"Ann the Digger        St:12 Dx:13 Co:14 In:15 Wi:10 Ch:9 %s",
	"Ann the Digger St:12 Dx:13 Co:14 In:15 Wi:10 Ch:9 Lawful %s",
	"Dlvl:1 $:0 HP:9(9) Pw:1(1) AC:7 Xp:1/0 T:12 %s",
	"Ann the Digger   |....|   %s",
	"The newt bites!  %s",
	"Ann the Digger  %s",
	"   |....@.%s",
	"|.d..|  ## %s   |...|",
	"│..@..│%s   │",
	"│..@..│%s│",
	"| %s |",
	"x - a dagger    %s",
	"an uncursed dagger   %s",
	"a dagger, %s",
	"Inventory: %s",
	"Things that are here: %s",
	"> `%s`", "I found `%s` today.", "**%s**", "> *%s*", `"%s"`, "- %s", "* %s", "1. %s", "[code]%s[/code]", "[12:01] <ann> %s",
	"<li>%s</li>", "<html><table><tr><td>%s<td><tr><td>Tools", "<!doctype html><pre>|.&lt;.|  %s\nTools</pre>",
}

func TestALineIsReadWhateverSurroundsIt(t *testing.T) {
	r := rules.EvilHack()
	for _, line := range []string{
		"2 uncursed scrolls of earth", "a scroll labeled NR 9 (unpaid, 20 zorkmids)", "an uncursed dog eared spellbook", "a lamp",
		"an uncursed oil lamp (lit)", "the Book of the Dead", "a magic marker (0:12)", "3 scrolls called a bad one",
		"a scroll labeled KIRJE named sold. Buy it back. (unpaid, 20 zorkmids)",
	} {
		want, err := name.Parse(r, line)
		if err != nil {
			t.Fatal(err)
		}
		for _, lead := range []string{"", "h - ", "h + ", "H - ? ", "h) ", "h ? "} {
			for _, around := range surroundings {
				row := fmt.Sprintf(around, lead+line)
				text := read(t, r, row)
				if len(text.Entries) == 1 {
					want.Letter = text.Entries[0].Letter
				}
				if len(text.Entries) != 1 || text.Problems != nil || text.Entries[0].Line != want {
					t.Errorf("%q is read as %q", row, listing(text))
				}
			}
		}
	}
}

func TestNothingLikeAnItemIsDroppedInSilence(t *testing.T) {
	for _, line := range []string{
		"h - a scroll of foobar", "h - ? 2 scrols of earth", "h - a weird lamp", "h - a lamp thing", "a magic lamp thing",
		"2 scrolls of one thing or another thing", "a chocolate spellbook", "an oil lmap", "a scroll called x (unpaid, 20 zorkmids) (new)",
	} {
		for _, around := range surroundings {
			if row := fmt.Sprintf(around, line); len(read(t, rules.NetHack367(), row).Problems) != 1 {
				t.Errorf("%q is read as %q", row, listing(read(t, rules.NetHack367(), row)))
			}
		}
	}
}

func TestALetteredLineInAnUnknownFormIsAProblem(t *testing.T) {
	for row, want := range map[string]int{
		"k - two scrolls labeled KIRJE": 1, "a -     26 Zm, a scroll labeled KIRJE": 1, "k - a scroll labeled KIRJE      26 zorkmids": 1,
		"k - a sack named scrolls of fire": 0, "k - a dagger      26 zorkmids": 0,
	} {
		if text := read(t, rules.NetHack500(), row); len(text.Problems) != want || len(text.Entries) > 0 {
			t.Errorf("%q is read as %q", row, listing(text))
		}
	}
}

func TestWrappedAndRunOnRows(t *testing.T) {
	for row, want := range map[string]string{
		"k - a scroll labeled KIRJE\n(unpaid, 20 zorkmids).":                       "k - a scroll labeled KIRJE (unpaid, 20 zorkmids)",
		"k - a lamp (unpaid, 20\n\n   zorkmids)":                                   "k - a lamp (unpaid, 20 zorkmids)",
		"You see here 2 scrolls\nlabeled KIRJE.":                                   "2 scrolls labeled KIRJE",
		"You see here a scroll\nof fire.":                                          "a scroll of fire",
		"k - a lamp named sold. Buy it back (unpaid, 20 zorkmids).  A newt bites!": "k - a lamp named sold. Buy it back (unpaid, 20 zorkmids)",
		"k - a lamp called a.  The best.  (unpaid, 20 zorkmids).":                  "k - a lamp called a. The best. (unpaid, 20 zorkmids)",
		"k - a lamp called x. You drop a dagger (unpaid, 4 zorkmids).":             "k - a lamp called x",
		"k - a lamp called no. Not this. Never":                                    "k - a lamp called no. Not this. Never",
		"k - a lamp called `x` (lit)":                                              "k - a lamp called `x` (lit)",
		"a - a lamp b - a scroll of fire c - a dagger":                             "a - a lamp\nb - a scroll of fire",
		"a lamp, 2 scrolls of fire; a red spellbook":                               "a lamp\n2 scrolls of fire\na red spellbook",
		"St:12 Dx:9 Ch:9 Lawfh - ? 2 scrolls of earth":                             "h - 2 scrolls of earth",
		"* scroll labeled KIRJE":                                                   "a scroll labeled KIRJE",
		"2 scrolls called junk.":                                                   "2 scrolls called junk.",
		"Final attributes\nScrolls\n2 scrolls of fire":                             "2 scrolls of fire",
		"|.<a.>|  a lamp\n<b> a scroll called <i>":                                 "a lamp\na scroll called <i>",
		"Ann the Dig a lamp (for sale, 13 zorkmids)":                               "a lamp (for sale, 13 zorkmids)",
		"Ann the Digger St:12 Dx:13 C 2 scrolls of earth":                          "2 scrolls of earth",
		"k - 2x scroll of fire":                                                    "k - 2 scrolls of fire",
		"<b>k</b> - a scroll of <i>fire</i>":                                       "k - a scroll of fire",
		"a lamp(lit)":                                                              "a lamp (lit)",
		"two scrolls of fire":                                                      `line 1: cannot read "two"`,
		"A scroll of foobar.":                                                      `line 1: cannot read "foobar"`,
	} {
		if got := listing(read(t, rules.NetHack500(), row)); got != want {
			t.Errorf("%q is read as %q, want %q", row, got, want)
		}
	}
}

func TestALineThatAFrameCutsShort(t *testing.T) {
	for row, want := range map[string]string{
		"│g - ? a blessed scroll of magic mapp│":  "g - a blessed scroll of magic mapping",
		"│g - a scroll of magic │":                "g - a scroll of magic mapping",
		"|g - 2 scrolls labeled PRIRU|":           "g - 2 scrolls labeled PRIRUTSENIE",
		"│g - a dog eared spel│":                  "g - a dog eared spellbook",
		"│g - an uncursed oil l│":                 "g - an uncursed oil lamp",
		"│g - a scroll of fire nam│":              "g - a scroll of fire",
		"│g - a lamp (lit) {1│":                   "g - a lamp (lit)",
		"│g - a lamp (unpaid, 13 zork│":           "g - a lamp (unpaid, 13 zorkmids)",
		"│g - a lamp called x (unpaid, 1│":        "g - a lamp called x",
		"│g - 2 scrolls, price 1│":                "g - 2 scrolls",
		"│g - ( an uncursed oil la│":              "g - an uncursed oil lamp",
		"│g - + a light green s│":                 "g - a light green spellbook",
		"│g - + a blessed b│":                     `line 1: a frame has left an ambiguous name "g - + a blessed b"`,
		"│g - a blessed scr│":                     `line 1: a frame has left an ambiguous name "g - a blessed scr"`,
		"│g - a silver spe│":                      "",
		"│g - a scroll of ward │":                 "g - a scroll of ward",
		"│g - a scroll of ward│":                  `line 1: a frame has left an ambiguous name "g - a scroll of ward"`,
		"│g - a scroll of enchant│":               `line 1: a frame has left an ambiguous name "g - a scroll of enchant"`,
		"│g - a scroll of magic mapp           │": `line 1: cannot read "mapp": did you mean "scroll of magic mapping"?`,
	} {
		if got := listing(read(t, rules.DNetHack(), row)); got != want {
			t.Errorf("%q is read as %q, want %q", row, got, want)
		}
	}
}

func TestACutNeverGivesAWrongKindOrPrice(t *testing.T) {
	r := rules.DNetHack()
	for _, row := range r.Books.Rows {
		line := "f - a spellbook of " + string(row.Kind) + " (unpaid, 133 zorkmids) {50}"
		for end := len("f - a spel"); end <= len(line); end++ {
			text := read(t, r, "│"+line[:end]+"│")
			if len(text.Entries)+len(text.Problems) != 1 {
				t.Fatalf("%q is read as %q", line[:end], listing(text))
			}
			for _, e := range text.Entries {
				if e.Kind != "" && e.Kind != row.Kind || e.Price.Amount%133 != 0 {
					t.Errorf("%q is read as %q", line[:end], listing(text))
				}
			}
		}
	}
}

func TestAnHTMLDump(t *testing.T) {
	text := read(t, rules.XNetHack(), sample(t, "dump-xnethack.html"))
	var got []string
	for _, e := range text.Entries {
		got = append(got, fmt.Sprintf("%d %s: %s", e.LineNumber, e.Section, e.Noun()))
	}
	want := `11 messages: scroll labeled KIRJE
13 inventory: scroll of fire named <Tom> & "Jerry"
14 inventory: spellbook of dig
17 inventory: magic lamp
20 container: scrolls of earth`
	if strings.Join(got, "\n") != want || fmt.Sprint(text.Problems) != `[line 21: cannot read "lihgt": did you mean "scroll of light"?]` {
		t.Errorf("got\n%s\nand %v", strings.Join(got, "\n"), text.Problems)
	}
}

func TestEveryMisspeltLineIsAProblemButOnlyTheFirstSuggest(t *testing.T) {
	const each = 300
	text := read(t, rules.NetHack500(), strings.Repeat("b - a scroll of identfy\nan oil lmap\nThe scroll crumbles away.\n", each))
	if len(text.Problems) != 2*each {
		t.Fatalf("%d problems", len(text.Problems))
	}
	for i, p := range text.Problems {
		if cause := new(*name.ParseError); !errors.As(p.Err, cause) || ((*cause).Nearest != "") != (i < 10) {
			t.Errorf("problem %d is %v", i, p)
		}
	}
}
