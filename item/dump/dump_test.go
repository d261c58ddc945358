package dump_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/dump"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

func read(t testing.TB, r *rules.Ruleset, input string) dump.Text {
	t.Helper()
	text, err := dump.Read(r, strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func sample(t testing.TB, file string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// listing has a line for each entry, and then one for each problem.
func listing(text dump.Text) string {
	var lines []string
	for _, e := range text.Entries {
		lines = append(lines, e.Format(nil))
	}
	for _, p := range text.Problems {
		lines = append(lines, p.String())
	}
	return strings.Join(lines, "\n")
}

var rawRows = map[string]string{
	"o - a scroll labeled THARR.--More--":                                "o - a scroll labeled THARR",
	"o - a scroll called junk. --More--   ":                              "o - a scroll called junk",
	"You see here a copper spellbook.  The kitten waits.":                "a copper spellbook",
	"You see here a lamp called wish. The kitten waits.":                 "a lamp called wish",
	"The door opens.  You see here a lamp.  You hear a noise!--More--":   "a lamp",
	`"Hello, Ann!"  You feel here a scroll.`:                             "a scroll",
	"f - a lamp.  g - 2 scrolls labeled NR 9.":                           "f - a lamp\ng - 2 scrolls labeled NR 9",
	"You have a little trouble lifting f - a red spellbook.":             "f - a red spellbook",
	"|....|  ###   c - 3 blessed scrolls of light":                       "c - 3 blessed scrolls of light",
	"|.ddd.@..+ c + a lamp":                                              "c - a lamp",
	"---.-- c - a lamp":                                                  "c - a lamp",
	"  |..a..|      an uncursed scroll called junk":                      "an uncursed scroll called junk",
	"  |..%..|2 scrolls of fire":                                         "2 scrolls of fire",
	"  |.....|   scroll of light (KIRJE)":                                "a scroll of light",
	"c - a scroll called junk           |....|   ##":                     "c - a scroll called junk",
	"│....│ │c - a lamp called x   │":                                    "c - a lamp called x",
	"|c - a lamp called x|y   |":                                         "c - a lamp called x|y",
	"Ann the Rambler   St:12 Dx:9    a red spellbook":                    "a red spellbook",
	"Dlvl:1 $:0 HP:9(9) d - a red spellbook":                             "d - a red spellbook",
	"a - a dagger    b - a lamp called x    c - a lamp":                  "b - a lamp called x\nc - a lamp",
	"\x1b[32mf - a blessed lamp\x1b[0m\x1b[K (end)":                      "f - a blessed lamp",
	"g - a lamp (1 of 2)":                                                "g - a lamp",
	"You see here a lamp (for sale, 13\nzorkmids).--More--":              "a lamp (for sale, 13 zorkmids)",
	"a - a novel named Guards! Guards!":                                  "a - a novel named Guards! Guards!",
	"a - a novel named Mr. Smith goes":                                   "a - a novel named Mr. Smith goes",
	"a lamp called wish?  (unpaid, 50 zorkmids)":                         "a lamp called wish? (unpaid, 50 zorkmids)",
	"<Bot> x: 2 scrolls of light":                                        "x - 2 scrolls of light",
	"\ta\tscroll \u00a0 of   fire":                                       "a scroll of fire",
	"scroll labeled KIRJE":                                               "a scroll labeled KIRJE",
	"NR 9 scroll":                                                        "a scroll labeled NR 9",
	"- a lamp":                                                           "a lamp",
	"lamp":                                                               "a lamp",
	"lamp (lit)":                                                         "a lamp (lit)",
	"scroll (unpaid, 20 zorkmids)":                                       "a scroll (unpaid, 20 zorkmids)",
	"scroll called junk (I think)":                                       "a scroll called junk (I think)",
	"a spellbook called junk (red)":                                      "a spellbook called junk (red)",
	"e - a [+0 blessed] lamp":                                            "e - a blessed lamp",
	"scrolls of fire":                                                    "2 scrolls of fire",
	"A scroll of fire.":                                                  "a scroll of fire",
	"k - the Book of the Dead":                                           "k - the Book of the Dead",
	"Contents of the bag called scrolls of fire:\n 2 scrolls of amnesia": "2 scrolls of amnesia",
}

func TestRawRows(t *testing.T) {
	for row, want := range rawRows {
		if got := listing(read(t, rules.NetHack500(), row)); got != want {
			t.Errorf("%q is read as %q, want %q", row, got, want)
		}
	}
}

const prose = `Scrolls
Spellbooks ('+')
Scrolls (140 aum)
Lamps
Books:
d - Scrolls
? - Scrolls
Scrolls and Spellbooks
Scrolls known to the hero
|....|     Spellbooks
The scroll crumbles away.
This book has a weighty look.
It is written in a spellbook
What will you do with the lamp?
What type of scroll do you want to write? identify
For what do you wish? blessed magic lamp
Call a scroll labeled THARR: junk
This is an identify scroll.
You have found a scroll of genocide!
You drop a scroll labeled KIRJE.
You bought a lamp for 13 gold pieces.
"For you, good sir; only 133 zorkmids for this scroll labeled KIRJE."
Your scroll of fire catches fire and burns!
Your lamp is now on.
Your lamp called wish flickers.
The scroll called junk turns to dust.
A scroll called junk hits you!
A scroll of fire hits you.
2 scrolls called junk burn!
A scroll shop.
A bookstore, a fountain.
a scroll shop
scroll of identify is cheap
A rare book store
An altar, a lamp store.
The gnome reads a scroll labeled KIRJE!
You read items or engravings 12 times
You never read a scroll
Killed by a scroll of genocide
died, killed by a contact-poisoned spellbook on level 3
|  killed by a   |
|   scroll of    |
|   spellbook    |
The Book of the Dead (worth 10000 zorkmids and 25000 points)
a - force bolt             1   attack         0%      100%
b - identify               3   divination    50%
c - light
d - detect monster
Protection
genocide
r - Read this scroll to activate its magic
a - Light this lamp
R - Rub the lamp
 1234: made her first wish - "blessed magic lamp"
  3 bookworms
a - a lantern archon corpse
a - a book wyrm corpse
b - an uncursed lantern plate mail
c - a statue of a bookworm
d - a bag called lamp
e - a potion of oil
  potion of healing (red)
  wand called light (marble)
?
+
|..?..+..(|
`

func TestHeadingsAndProseArePassedOver(t *testing.T) {
	for _, game := range rules.Names() {
		r, _ := rules.Named(game)
		for row := range strings.Lines(prose) {
			if got := listing(read(t, r, row)); got != "" {
				t.Errorf("%s: %q is read as %q", game, row, got)
			}
		}
		if t.Failed() {
			break
		}
	}
}

func TestAMisspeltItemIsAProblem(t *testing.T) {
	for row, want := range map[string]string{
		"b - a scroll of identfy":               `"identfy": did you mean "scroll of identify"?`,
		"b - a scroll of identfy.--More--":      `"identfy": did you mean "scroll of identify"?`,
		"scroll of identfy":                     `"identfy": did you mean "scroll of identify"?`,
		"A scrol of fire.":                      `"scrol": did you mean "scroll of fire"?`,
		"|...|  2 scrolls labeled KIRGE":        `"KIRGE": did you mean "scroll labeled KIRJE"?`,
		"You see here an oil lmap.  It's dark.": `"lmap": did you mean "oil lamp"?`,
		"a blesed oil lamp":                     `"blesed": did you mean "blessed"?`,
		"scroll of light (KIRGE)":               `"KIRGE": did you mean "scroll labeled KIRJE"?`,
		"scroll of lihgt (KIRJE)":               `"lihgt": did you mean "scroll of light"?`,
		"Discoveries\nscroll called x (KIRGE)":  `"KIRGE": did you mean "scroll labeled KIRJE"?`,
		"b - a scroll of foobar":                `"foobar"`,
		"scroll of foobar":                      `"foobar"`,
		"You see here a scroll labeled QWERTY.": `"QWERTY"`,
		"a chocolate spellbook":                 `"chocolate"`,
		"c - a lamp (on fire)":                  `"(on fire)"`,
		"0 scrolls of fire":                     `"0"`,
	} {
		want = fmt.Sprintf("line %d: cannot read %s", 1+strings.Count(row, "\n"), want)
		if got := listing(read(t, rules.NetHack500(), row)); got != want {
			t.Errorf("%q gives %q, want %q", row, got, want)
		}
	}
}

func TestDiscoveries(t *testing.T) {
	type discovery struct {
		kind      item.Kind
		look      rules.Look
		called    string
		buy, sell dump.Quotes
	}
	for row, want := range map[string]discovery{
		"  scroll of light (KIRJE)":                   {kind: "light", look: "KIRJE"},
		"scroll of light called glow (kirje)":         {kind: "light", look: "KIRJE", called: "glow"},
		"scroll called junk (cheap) (NR 9)":           {look: "NR 9", called: "junk (cheap)"},
		"scroll (KIRJE) {buy 100-133 sell 38}":        {look: "KIRJE", buy: dump.Quotes{Low: 100, High: 133}, sell: dump.Quotes{Low: 38, High: 38}},
		"* spellbook of force bolt (dog eared)":       {kind: "force bolt", look: "dog eared"},
		"spellbook (red) {sell 50-75}":                {look: "red", sell: dump.Quotes{Low: 50, High: 75}},
		"scroll of blank paper (unlabeled)":           {kind: "blank paper", look: "unlabeled"},
		"spellbook of blank paper (plain)":            {kind: "blank paper", look: "plain"},
		"scroll of mail (stamped)":                    {kind: "mail", look: "stamped"},
		"Book of the Dead (papyrus)":                  {kind: "Book of the Dead", look: "papyrus"},
		"novel (paperback)":                           {kind: "novel", look: "paperback"},
		"* oil lamp (lamp)":                           {kind: "oil lamp", look: "lamp"},
		"lamp called wish (lamp)":                     {look: "lamp", called: "wish"},
		"Discoveries\nTools\n* lamp {buy 13}":         {look: "lamp", buy: dump.Quotes{Low: 13, High: 13}},
		"Final Attributes:\nscroll of fire (READ ME)": {kind: "fire", look: "READ ME"},
	} {
		text := read(t, rules.NetHack500(), row)
		if len(text.Entries) != 1 || text.Problems != nil {
			t.Errorf("%q is read as %q", row, listing(text))
			continue
		}
		e := text.Entries[0]
		if got := (discovery{e.Kind, e.Look, e.Called, e.Buy, e.Sell}); got != want || e.Section != dump.Discoveries {
			t.Errorf("%q is read as %+v in %q", row, got, e.Section)
		}
	}
}

func TestTheDiscoveriesGiveTheLookOfAName(t *testing.T) {
	for input, want := range map[string]rules.Look{
		"a scroll called cheap\nscroll called Cheap (THARR)":                                       "THARR",
		"a scroll called cheap\nspellbook called cheap (red)":                                      "",
		"a scroll called cheap\nscroll called cheap (THARR)\nscroll called cheap (KIRJE)":          "",
		"a scroll called cheap\nscroll called cheap (THARR)\nscroll of light called cheap (KIRJE)": "THARR",
		"Latest messages:\nf - a scroll called cheap.\nDiscoveries\nscroll called cheap (THARR)":   "",
	} {
		if got := read(t, rules.NetHack500(), input).Entries[0].Look; got != want {
			t.Errorf("%q gives the look %q, want %q", input, got, want)
		}
	}
}

func TestSectionsAndMoments(t *testing.T) {
	for input, want := range map[string]string{
		sample(t, "dump-3.6.txt"): "10 messages 0, 11 messages 1, 16 inventory 2, 18 inventory 2, 22 container 2",
		sample(t, "dump-3.4.3.txt"): "14 messages 0, 16 messages 1, 21 messages 2, 22 messages 3, 30 inventory 4, 31 inventory 4, " +
			"33 inventory 4, 34 inventory 4, 36 inventory 4, 37 inventory 4, 41 container 4",
		"a - a lamp\nb - a lamp\na - an oil lamp":              "1  0, 2  0, 3  1",
		"a - a lamp.\nb - a lamp\nIt glows.\nc - a lamp":       "1  0, 2  1, 4  2",
		"a - a lamp\nInventory:\nb - a lamp\nc - a lamp.":      "1  0, 3 inventory 1, 4 messages 2",
		"Vanquished creatures:\n a magic lamp\nb - a lamp":     "3  0",
		"Discoveries\n oil lamp (lamp)\nb - a lamp\na lantern": "2 discoveries 0, 3  0, 4  0",
	} {
		var got []string
		for _, e := range read(t, rules.NetHack367(), input).Entries {
			got = append(got, fmt.Sprintf("%d %s %d", e.LineNumber, e.Section, e.Moment))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q gives %q, want %q", input, got, want)
		}
	}
}

// savings are ways to save a text that must not change what is read.
var savings = map[string]func(string) string{
	"CRLF":            func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":              func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"byte order mark": func(s string) string { return "\ufeff" + s },
	"trailing spaces": func(s string) string { return strings.ReplaceAll(s, "\n", " \t  \n") + "  " },
}

func TestADumpReadsAlikeHoweverItWasSaved(t *testing.T) {
	for file, r := range map[string]*rules.Ruleset{
		"dump-3.4.3.txt": rules.NetHack343(), "dump-3.6.txt": rules.NetHack367(), "dump-unnethack.txt": rules.UnNetHack(),
	} {
		clean := sample(t, file)
		want := read(t, r, clean)
		if len(want.Entries) < 5 || want.Problems != nil {
			t.Fatalf("%s is read as\n%s", file, listing(want))
		}
		for how, save := range savings {
			if got := read(t, r, save(clean)); !reflect.DeepEqual(got, want) {
				t.Errorf("%s with %s is read as\n%s", file, how, listing(got))
			}
		}
		for _, retyped := range []string{strings.ToLower(clean), strings.ReplaceAll(clean, " ", "  "), strings.ReplaceAll(clean, "\n ", "\n")} {
			if got := read(t, r, retyped); !reflect.DeepEqual(got, want) {
				t.Errorf("%s\nis read as\n%s", retyped, listing(got))
			}
		}
	}
}

func TestTextThatIsRefused(t *testing.T) {
	broken := errors.New("bad disk")
	for how, c := range map[string]struct {
		in   io.Reader
		want error
	}{
		"UTF-16":                 {strings.NewReader("\xff\xfea\x00 \x00"), dump.ErrEncoding},
		"UTF-16 without its BOM": {strings.NewReader("a\x00 \x00"), dump.ErrEncoding},
		"Latin-1":                {strings.NewReader("a lamp\na lamp called caf\xe9"), dump.ErrEncoding},
		"too large":              {bytes.NewReader(make([]byte, 8<<20+1)), dump.ErrTooLarge},
		"unreadable":             {iotest.ErrReader(broken), broken},
		"nil":                    {nil, item.ErrInvalid},
	} {
		if text, err := dump.Read(rules.NetHack500(), c.in); !errors.Is(err, c.want) || text.Entries != nil {
			t.Errorf("%s: got %v, want %v", how, err, c.want)
		}
	}
	if _, err := dump.Read(nil, strings.NewReader("")); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("nil rules: got %v", err)
	}
	if text := read(t, rules.NetHack500(), strings.Repeat(" ", 8<<20-len("\na lamp"))+"\na lamp"); len(text.Entries) != 1 {
		t.Errorf("a text that fills the limit is read as %q", listing(text))
	}
}

// expectOdds fails unless a tracker can take the text and give odds for each entry.
func expectOdds(t *testing.T, r *rules.Ruleset, text dump.Text) {
	if len(text.Entries) == 0 {
		return
	}
	tracker, err := identify.New(r)
	if err != nil {
		t.Fatal(err)
	}
	things, problems := tracker.AddDump(text, shop.Keeper{}.Tariff(r, &item.Hero{Cha: 12}))
	for _, p := range problems {
		if !errors.Is(p.Err, identify.ErrContradiction) && !errors.As(p.Err, new(*name.ParseError)) {
			t.Fatal(p)
		}
	}
	for _, thing := range things {
		if odds, err := tracker.Odds(thing); err != nil || len(odds.Kinds) == 0 && problems == nil {
			t.Fatalf("%v has the odds %v, and the error %v", thing, odds, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for row := range rawRows {
		f.Add(uint8(0), row)
	}
	f.Add(uint8(0), "scroll called x (KIRJE) {buy 20-27}\na scroll called x")
	f.Add(uint8(0), "|c - a lamp called x|y - a")
	f.Add(uint8(12), sample(f, "dump-xnethack.html"))
	f.Add(uint8(10), "│g - a scroll of magic mapp│ `the Book of Lost Names`")
	f.Add(uint8(1), sample(f, "dump-3.6.txt"))
	f.Add(uint8(6), sample(f, "dump-unnethack.txt"))
	var games []*rules.Ruleset
	for _, game := range rules.Names() {
		r, _ := rules.Named(game)
		games = append(games, r)
	}
	f.Fuzz(func(t *testing.T, game uint8, input string) {
		r := games[int(game)%len(games)]
		input = strings.ReplaceAll(input, "\r", "\n")
		text, err := dump.Read(r, strings.NewReader(input))
		if errors.Is(err, dump.ErrEncoding) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		last := dump.Entry{LineNumber: 1}
		for _, e := range text.Entries {
			if e.LineNumber < last.LineNumber || e.Moment < last.Moment || e.Count < 1 || len(r.Rows(e.Class)) == 0 || e.Kind != "" && r.Find(e.Class.Of(e.Kind)) == nil {
				t.Fatalf("impossible entry %+v after %+v", e, last)
			}
			last = e
		}
		expectOdds(t, r, text)
		for how, save := range savings {
			if got := read(t, r, save(input)); !reflect.DeepEqual(got, text) {
				t.Fatalf("with %s it is read as\n%s\nand without as\n%s", how, listing(got), listing(text))
			}
		}
	})
}

// The speed of each input should be the same at both sizes.
func BenchmarkRead(b *testing.B) {
	r := rules.NetHack367()
	for _, c := range [][2]string{
		{"dumps", sample(b, "dump-3.6.txt")}, {"prose", prose}, {"one-row", "a - a lamp.  "}, {"one-phrase", "a ( ["},
		{"misspelt", "b - a scroll of identfy\nan oil lmap\n"}, {"cut", "│b - a scroll of magic mapp│\n"}, {"html", "a - a lamp<br>"},
		{"cells", "St:1 a lamp "}, {"names", "a lamp named a. Bb cc. "}, {"code", "`a` "}, {"gaps", "word   "}, {"walls", "x  | "}, {"unclosed", "(a\n). (\n"},
	} {
		for _, size := range []int{1 << 16, 1 << 19} {
			input := strings.Repeat(c[1], size/len(c[1]))
			b.Run(fmt.Sprintf("%s-%dKiB", c[0], size>>10), func(b *testing.B) {
				b.SetBytes(int64(len(input)))
				for b.Loop() {
					read(b, r, input)
				}
			})
		}
	}
}
