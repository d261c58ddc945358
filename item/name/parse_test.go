package name_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
)

func ExampleParse() {
	const inventory = `Weapons
  a - a blessed +1 quarterstaff (weapon in hands)
Scrolls
  f - 2 scrolls labeled KIRJE (unpaid, 266 zorkmids)
  g - an uncursed scroll of identfy
`
	game := rules.NetHack367()
	for text := range strings.Lines(inventory) {
		switch line, err := name.Parse(game, text); {
		case errors.Is(err, name.ErrOtherClass), errors.Is(err, name.ErrNoItem):
		case err != nil:
			fmt.Println(err)
		default:
			fmt.Printf("%c: %s %s at %d each\n", line.Letter, line.Class, line.Look, line.PriceOfOne())
		}
	}
	// Output:
	// f: scroll KIRJE at 133 each
	// cannot read "identfy": did you mean "scroll of identify"?
}

// A failer is the part of a test that both package testing and rapid have.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustParse(t failer, r *rules.Ruleset, text string, called ...string) name.Line {
	t.Helper()
	line, err := name.Parse(r, text, called...)
	if err != nil {
		t.Fatalf("%s: %q: %v", r.Name, text, err)
	}
	return line
}

func drawLine(t *rapid.T) (*rules.Ruleset, name.Line) {
	s, it := drawItem(t)
	line, err := name.Describe(s, it)
	if err != nil {
		t.Fatal(err)
	}
	switch each := rapid.IntRange(0, 999).Draw(t, "price"); oneOf(t, "tag", "", name.ForSale, name.Listed) {
	case name.ForSale:
		line.Quote(s.Rules, each)
	case name.Listed:
		line.Price = name.Price{Tag: name.Listed, Amount: each + 1, Each: line.Count > 1}
	}
	// After a letter, a last full stop is the game's.
	if !strings.HasSuffix(line.Name, ".") {
		line.Letter = oneOf(t, "letter", 0, 'a', 'Z', '$', '#')
	}
	return s.Rules, line
}

func TestParsingALineGivesBackAllThatItShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			r, line := drawLine(t)
			if got := mustParse(t, r, line.Format(r), line.Called); got != line {
				t.Fatalf("%s: %q\n got %+v\nwant %+v", r.Name, line.Format(r), got, line)
			}
		}
	})
}

func TestEveryKindAndLookOfEveryGameIsReadBack(t *testing.T) {
	for _, r := range games {
		var lines []name.Line
		for _, class := range classes {
			for _, row := range r.Rows(class) {
				s, it := sceneOf(r), itemOf(class.Of(row.Kind), item.State{Known: item.Knowledge{Look: true}})
				unknown, _ := name.Describe(s, it)
				s.Memory.Discover(it.Type())
				known, _ := name.Describe(s, it)
				lines = append(lines, unknown, known)
			}
		}
		for _, label := range r.Scrolls.Labels {
			lines = append(lines, name.Line{Count: 2, Class: item.Scroll, Form: name.Labeled, Look: label})
		}
		for _, cover := range r.Books.Covers {
			lines = append(lines, name.Line{Count: 1, Class: item.Book, Form: name.Described, Look: cover.Look})
		}
		for _, line := range lines {
			if got := mustParse(t, r, line.Format(r)); got != line {
				t.Errorf("%s: %q\n got %+v\nwant %+v", r.Name, line.Format(r), got, line)
			}
		}
	}
}

func TestLetterCaseAndSpacingDoNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, line := drawLine(t)
		if line.Letter, line.Name = 0, ""; line.Form == name.Called {
			line.Called = "7"
		}
		text := oneOf(t, "case", strings.ToUpper, strings.ToLower)(line.Format(r))
		text = " " + strings.ReplaceAll(text, " ", oneOf(t, "space", " ", "  ", "\t", "\u00a0")) + oneOf(t, "end", "", "\r\n")
		if got := mustParse(t, r, text); got != line {
			t.Fatalf("%s: %q\n got %+v\nwant %+v", r.Name, text, got, line)
		}
	})
}

// typed has lines as they are typed or pasted, and as NetHack 5.0.0 would print them.
var typed = [][2]string{
	{"f - a scroll labeled KIRJE.", "f - a scroll labeled KIRJE"},
	{"\ufeff  B + an scroll labelled \"kirje\"", "B - a scroll labeled KIRJE"},
	{"c) the KIRJE scroll", "c - a scroll labeled KIRJE"},
	{"You see here a red spellbook (for sale, 133 zorkmids).", "a red spellbook (for sale, 133 zorkmids)"},
	{"You feel here a scroll called junk.", "a scroll called junk"},
	{"a scroll called junk (no charge).", "a scroll called junk (no charge)"},
	{"a scroll named etc.", "a scroll named etc."},
	{"a - a scroll named wait...", "a - a scroll named wait..."},
	{"2 scrolls labeled NR 9, price 133 zorkmids each", "2 scrolls labeled NR 9, price 133 zorkmids each"},
	{"a lamp called a, b, Price 13 Zorkmids.", "a lamp called a, b, price 13 zorkmids"},
	{"2 scrolls, price 26 zorkmids each, the very best!", "2 scrolls, price 26 zorkmids each"},
	{"a lamp, no charge", "a lamp (no charge)"},
	{"a lamp (13 zorkmids)", "a lamp (for sale, 13 zorkmids)"},
	{"a lamp (unpaid, 13 Triganic Pus)", "a lamp (unpaid, 13 zorkmids)"},
	{"a lamp (weapon in right claw) (lit) {20}", "a lamp (lit) (wielded)"},
	{"a lamp named Al {buy 13} (in quiver pouch) (20 aum)", "a lamp named Al (at the ready)"},
	{"lantern (empty)", "an empty brass lantern"},
	{"oil-lamp (120)", "an oil lamp (fuel 120)"},
	{"your very rusty rustproof lamp of oil", "a very burnt corrodeproof oil lamp"},
	{"greased holy marker(12) named Bob", "a blessed greased magic marker named Bob (0:12)"},
	{"scrolls of enchant armour", "2 scrolls of enchant armor"},
	{"3 blank scroll", "3 scrolls of blank paper"},
	{"unlabelled cursed scroll", "a cursed unlabeled scroll"},
	{"unlabeled spell book", "a spellbook of blank paper"},
	{"grey spell-book", "a gray spellbook"},
	{"dogeared spellbook", "a dog eared spellbook"},
	{"book of monster detection", "a spellbook of detect monsters"},
	{"the book of the dead", "the Book of the Dead"},
	{"the paperback", "a paperback book"},
}

func TestLinesAsTheyAreTypedAndPasted(t *testing.T) {
	r := rules.NetHack500()
	for _, c := range typed {
		if got, want := mustParse(t, r, c[0]), mustParse(t, r, c[1]); got != want || got.Format(r) != c[1] {
			t.Errorf("%q is read as %q\n got %+v\nwant %+v", c[0], got.Format(r), got, want)
		}
	}
}

func TestTheVariantsNotations(t *testing.T) {
	for _, c := range []struct {
		rules      *rules.Ruleset
		text, want string
		kind       item.Kind
	}{
		{rules.EvilHack(), "c - ( a lamp", "c - a lamp", ""},
		{rules.EvilHack(), "c ( a lamp", "c - a lamp", ""},
		{rules.EvilHack(), "+ a red spellbook", "a red spellbook", ""},
		{rules.EvilHack(), "x: 2 scrolls of light (10 aum)", "x - 2 scrolls of light", "light"},
		{rules.EvilHack(), "a magical cursed scroll labeled TEMOV", "a cursed magical scroll labeled TEMOV", ""},
		{rules.EvilHack(), "a Silver magical lamp (lit, 20 aum)", "a magical silver lamp (lit)", ""},
		{rules.EvilHack(), "an iron lantern [30 aum]", "an iron lantern", "lantern"},
		{rules.DNetHack(), "a golden oil lamp", "a gold oil lamp", "oil lamp"},
		{rules.EvilHack(), "a silver spellbook", "a silver spellbook", ""},
		{rules.SlashEM(), "a spellbook of sleep named z (0:4,0)", "a spellbook of sleep named z (0:4)", "sleep"},
		{rules.UnNetHack(), "4 uncursed scrolls of magic mapping* (in quiver)*", "4 uncursed scrolls of magic mapping (in quiver)", "magic mapping"},
		{rules.UnNetHack(), "a [blessed] scroll labeled KIRJE [of taming]", "a blessed scroll labeled KIRJE", "taming"},
		{rules.UnNetHack(), "2 [cursed] scrolls [of fire] called [x] y", "2 cursed scrolls called [x] y", "fire"},
		{rules.UnNetHack(), "a scroll called junk [of fire] (unpaid)", "a scroll called junk (unpaid)", "fire"},
		{rules.UnNetHack(), "a scroll called junk [of mine]", "a scroll called junk [of mine]", ""},
		{rules.UnNetHack(), "an [uncursed magic] lamp (lit)", "an uncursed lamp (lit)", "magic lamp"},
		{rules.UnNetHack(), "a lamp called x [magic lamp]", "a lamp called x", "magic lamp"},
		{rules.UnNetHack(), "a blessed [oil] lamp called wish", "a blessed lamp called wish", "oil lamp"},
		{rules.UnNetHack(), "a [blessed] papyrus spellbook [Book of the Dead]", "a blessed papyrus spellbook", "Book of the Dead"},
		{rules.GruntHack(), "a [blessed] marker [magic marker (0:61)]", "a blessed marker (0:61)", "magic marker"},
		{rules.GruntHack(), "a marker called x [magic marker (1:6)]", "a marker called x (1:6)", "magic marker"},
		{rules.GruntHack(), "2 scrolls called x [scrolls of fire]", "2 scrolls called x", "fire"},
		{rules.GruntHack(), "an [uncursed copper magic] lamp", "an uncursed copper lamp", "magic lamp"},
		{rules.XNetHack(), "an indestructible spellbook of dig (45 aum)", "a fireproof spellbook of dig", "dig"},
		{rules.DNetHack(), "a large obsidian lamp (lit) {15}", "an obsidian lamp (lit)", ""},
		{rules.DNetHack(), "an iron spellbook of dig", "a spellbook of dig", "dig"},
		{rules.DNetHack(), "2 scrolls of an unknown ward {10}", "2 scrolls of ward", "ward"},
		{rules.DNetHack(), "a scroll of the wings of Garuda", "a scroll of ward", "ward"},
		{rules.DNetHack(), "a scroll of pentagram", "a scroll of ward", "ward"},
		{rules.DNetHack(), "a scroll of warding", "a scroll of warding", "warding"},
		{rules.DNetHack(), "the blessed Book of Lost Names {20}", "a blessed spellbook named Book of Lost Names", "secrets"},
		{rules.DNetHack(), "the Necronomicon", "a spellbook named Necronomicon", "secrets"},
		{rules.DNetHack(), "a parchment spellbook named The Necronomicon", "a spellbook named The Necronomicon", "secrets"},
		{rules.DNetHack(), "a parchment scroll named The Marauder's Map {5}", "a scroll named The Marauder's Map", "magic mapping"},
		{rules.UnNetHack(), "an [uncursed] magic marker [0:41]", "an uncursed magic marker (0:41)", "magic marker"},
	} {
		if got := mustParse(t, c.rules, c.text); got.Format(c.rules) != c.want || got.Kind != c.kind {
			t.Errorf("%q is read as %q of kind %q", c.text, got.Format(c.rules), got.Kind)
		}
	}
}

func TestAnArtifactOfNoKnownKindIsAnotherItem(t *testing.T) {
	for text, want := range map[string]error{
		"the blessed Book of Small Hours": name.ErrOtherClass, "a waxen scroll named The Last Word": name.ErrOtherClass,
		"a waxen scroll named junk": name.ErrUnknown, "a scroll of fier named The Last Word": name.ErrUnknown,
	} {
		if _, err := name.Parse(rules.DNetHack(), text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
		if _, err := name.Scan(rules.NetHack343(), text); !errors.Is(err, name.ErrUnknown) {
			t.Errorf("%q in a game without such artifacts: %v", text, err)
		}
	}
}

func TestAPlayersTextStaysText(t *testing.T) {
	for _, c := range []struct{ text, hint, called, own string }{
		{"a scroll called scroll of fire", "", "scroll of fire", ""},
		{"a scroll called a named b named c", "", "a", "b named c"},
		{"a scroll called a named b named c", "a named b", "a named b", "c"},
		{"a scroll named x called y", "", "", "x called y"},
		{"a scroll called well named", "", "well named", ""},
		{"a scroll called x (lit) (1:2)", "", "x (lit) (1:2)", ""},
		{"a lamp called x (lit)", "", "x", ""},
		{"a lamp called x (lit)", "x (lit)", "x (lit)", ""},
		{"a lamp called x (lit)", "x ", "x", ""},
		{"a lamp called (lit)", "", "(lit)", ""},
		{"a lamp named x (wielded) (lit)", "", "", "x (wielded)"},
		{"a novel called %d (100?) named Guards! Guards!", "", "%d (100?)", "Guards! Guards!"},
	} {
		if got := mustParse(t, rules.NetHack500(), c.text, c.hint); got.Called != c.called || got.Name != c.own {
			t.Errorf("%q is called %q and named %q; want %q and %q", c.text, got.Called, got.Name, c.called, c.own)
		}
	}
}

func TestOtherItemsAreReportedAsSuch(t *testing.T) {
	for _, text := range []string{
		"$ - 123456 gold pieces", "a - a blessed +1 long sword (weapon in hand)", "a lump of royal jelly", "a grappling hook",
		"a magic harp (0:5)", "a pair of boots", "a troll corpse", "a wand", "a wand of light (0:-1)", "2 potions of oil (lit)",
		"a bag called scrolls", "a sack named spellbooks containing 3 items", "a potion of healing", "a dwarvish shovel",
		"a ring of protection (on left hand)", "a ring mail", "7 wax candles", "a tin of lichen", "Tools", "Your inventory:",
	} {
		for _, r := range games {
			if _, err := name.Parse(r, text); !errors.Is(err, name.ErrOtherClass) {
				t.Errorf("%s: %q: got %v", r.Name, text, err)
			}
		}
	}
}

func TestAnErrorNamesTheWordAndTheNearestName(t *testing.T) {
	for text, want := range map[string]name.ParseError{
		"2 scrolls labelled KIRGE (unpaid)": {Err: name.ErrUnknown, Word: "KIRGE", Nearest: "scroll labeled KIRJE"},
		"a scrol of fire":                   {Err: name.ErrUnknown, Word: "scrol", Nearest: "scroll of fire"},
		"fier scroll":                       {Err: name.ErrUnknown, Word: "fier", Nearest: "scroll of fire"},
		"a spellbook of fire":               {Err: name.ErrUnknown, Word: "fire", Nearest: "spellbook of fireball"},
		"a velvit spell book":               {Err: name.ErrUnknown, Word: "velvit", Nearest: "velvet spellbook"},
		"a Blesed oil lamp":                 {Err: name.ErrUnknown, Word: "Blesed", Nearest: "blessed"},
		"an oil lmap":                       {Err: name.ErrUnknown, Word: "lmap", Nearest: "oil lamp"},
		"lanturn":                           {Err: name.ErrUnknown, Word: "lanturn", Nearest: "brass lantern"},
		"genoside":                          {Err: name.ErrUnknown, Word: "genoside", Nearest: "scroll of genocide"},
		"a scroll of foobar":                {Err: name.ErrUnknown, Word: "foobar"},
		"a spellbook of xyz":                {Err: name.ErrUnknown, Word: "xyz"},
		"It is written in a book":           {Err: name.ErrUnknown, Word: "It"},
		"a scroll [of tamng]":               {Err: name.ErrUnknown, Word: "[of tamng]"},
		"a scroll []":                       {Err: name.ErrUnknown, Word: "[]"},
		"a [blessed +1] dagger":             {Err: name.ErrOtherClass, Word: "dagger"},
		"d - Scrolls (140 aum)":             {Err: name.ErrNoItem},
		"a lamp (on fire)":                  {Err: name.ErrUnknown, Word: "(on fire)"},
		"a lamp (unpaid, -5 zorkmids)":      {Err: name.ErrUnknown, Word: "(unpaid, -5 zorkmids)"},
		"a scroll called":                   {Err: name.ErrUnknown, Word: "called"},
		"0 scrolls":                         {Err: name.ErrUnknown, Word: "0"},
		"99999999999 scrolls":               {Err: name.ErrUnknown, Word: "99999999999"},
		"blessed Light":                     {Err: name.ErrAmbiguous, Word: "Light", Nearest: "scroll of light"},
		"a towel":                           {Err: name.ErrOtherClass, Word: "towel"},
		" \r\n":                             {Err: name.ErrNoItem},
		"Scrolls":                           {Err: name.ErrNoItem},
		"Spellbooks ('+')":                  {Err: name.ErrNoItem},
	} {
		_, err := name.Parse(rules.NetHack500(), text)
		var got *name.ParseError
		if !errors.As(err, &got) || *got != want {
			t.Errorf("%q: got %v, want %v", text, err, &want)
		} else if !strings.Contains(err.Error(), want.Word) || !strings.Contains(err.Error(), want.Err.Error()) {
			t.Errorf("%q: the message is %q", text, err)
		}
	}
	if _, err := name.Parse(nil, "a scroll"); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("nil rules: got %v", err)
	}
}

func TestALineMayFillTheLimitButNotPassIt(t *testing.T) {
	const start = "a scroll named "
	text := start + strings.Repeat("x", name.MaxLength-len(start))
	if line := mustParse(t, games[0], text); start+line.Name != text {
		t.Errorf("the name has %d bytes", len(line.Name))
	}
	if _, err := name.Parse(games[0], text+" "); !errors.Is(err, name.ErrTooLong) {
		t.Errorf("got %v, want ErrTooLong", err)
	}
}

func FuzzParse(f *testing.F) {
	for i, c := range typed {
		f.Add(uint8(i), c[0], "junk")
	}
	causes := []error{name.ErrOtherClass, name.ErrNoItem, name.ErrUnknown, name.ErrAmbiguous, name.ErrTooLong}
	f.Fuzz(func(t *testing.T, game uint8, text, called string) {
		r := games[int(game)%len(games)]
		s := sceneOf(r)
		s.Memory.Call(item.Scroll.Of("fire"), called)
		wish, wishErr := name.ParseWish(s, text)
		line, err := name.Parse(r, text, called)
		for _, err := range []error{wishErr, err} {
			if err != nil && !slices.Contains(causes, errors.Unwrap(err)) {
				t.Fatalf("%v has no cause", err)
			}
		}
		if wishErr == nil && (wish.Count < 1 || !slices.Contains(classes, wish.Class) || wish.Kind != "" && r.Find(wish.Class.Of(wish.Kind)) == nil) {
			t.Fatalf("impossible wish %+v", wish)
		}
		if err != nil {
			return
		}
		// A player's text can read like the notes after it, so only the rest must survive another trip.
		if line.Name, line.Called = "", ""; line.Form == name.Called {
			line.Called = "x"
		}
		if again := mustParse(t, r, line.Format(r)); again.Format(r) != line.Format(r) {
			t.Fatalf("%q is read back as %q", line.Format(r), again.Format(r))
		}
	})
}

func BenchmarkParse(b *testing.B) {
	r := rules.NetHack500()
	for _, c := range [][2]string{
		{"label", "f - 2 uncursed scrolls labeled ZELGO MER (unpaid, 266 zorkmids)"},
		{"kind", "g - a blessed spellbook of identify"},
		{"cover", "h - a cursed thick spellbook named read twice (weapon in hand)"},
		{"lamp", "i - an uncursed lamp called maybe 100 (lit)"},
		{"other", "a - a blessed +1 long sword (weapon in hand)"},
		{"other-plain", "d - 2 uncursed food rations"},
		{"misspelt", "a scroll of identfy"},
		{"adjectives-4KiB", strings.Repeat("lit ", 1020) + "lamp"},
		{"notes-4KiB", "lamp named x" + strings.Repeat(" {1}", 1020)},
	} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				_, _ = name.Parse(r, c[1])
			}
		})
	}
}
