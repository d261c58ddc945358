package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
)

func runOn(input string, args ...string) (status int, stdout, stderr string) {
	var out, problems strings.Builder
	status = run(args, strings.NewReader(input), &out, &problems)
	return status, out.String(), problems.String()
}

const wizardsPack = `scroll of remove curse	remove curse 100.0%
scrolls labeled KIRJE	enchant armor 65.0%, enchant weapon 35.0%
scroll labeled ELAM EBOW	identify 100.0%
unlabeled scroll	blank paper 100.0%
scroll called light or so	light 100.0%
spellbook of force bolt	force bolt 100.0%
dog eared spellbook	cancellation 75.0%, finger of death 25.0%
paperback book	novel 100.0%
lamp	oil lamp 75.0%, magic lamp 25.0%
lamp	magic lamp 100.0%
brass lantern	brass lantern 100.0%
`

func TestAnInventoryReadsAlikeHoweverItWasSaved(t *testing.T) {
	file, err := os.ReadFile("testdata/inventory.txt")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(file)
	_, fromScrolls, _ := strings.Cut(clean, "c - ")
	untilMarker, _, _ := strings.Cut(clean, "\n  p - ")
	for how, input := range map[string]string{
		"clean":        clean,
		"Windows":      strings.ReplaceAll(clean, "\n", "\r\n"),
		"a raw screen": strings.ReplaceAll(clean, "\n", "\r"),
		"Notepad":      "\ufeffc - " + fromScrolls,
		"padded":       strings.ReplaceAll(clean, "\n", " \t \n\n"),
		"lower case":   strings.ToLower(clean),
		"unfinished":   untilMarker,
	} {
		if status, got, problems := runOn(input); status != 0 || got != wizardsPack || problems != "" {
			t.Errorf("%s: status %d with %q and\n%s", how, status, problems, got)
		}
	}
}

func TestOneLine(t *testing.T) {
	for _, c := range []struct{ args, line, want string }{
		{"", "You see here a lamp (for sale, 13 zorkmids).", "oil lamp 100.0%"},
		{"", "a lamp (no charge)", "oil lamp 75.0%, magic lamp 25.0%"},
		{"", "a lamp called wish? (unpaid, 50 zorkmids)", "magic lamp 100.0%"},
		{"", "a book", "novel 100.0%"},
		{"", "a spellbook (unpaid, 5 zorkmids)", "blank paper 100.0%"},
		{"", "a scroll (unpaid, 60 zorkmids)", "enchant weapon 74.1%, blank paper 25.9%"},
		{"-cha 7", "a scroll labeled KIRJE (unpaid, 30 zorkmids)", "identify 100.0%"},
		{"-dupe", "a scroll labeled KIRJE (unpaid, 36 zorkmids)", "identify 100.0%"},
		{"-rules NetHack-3.4.3", "2 scrolls labeled KIRJE, price 26 zorkmids each", "identify 100.0%"},
		{"-angry", "a scroll labeled KIRJE (unpaid, 67 zorkmids)", "light 100.0%"},
		{"-rules slashem -role Barbarian", "a scroll labeled KIRJE (unpaid, 60 zorkmids)", "identify 100.0%"},
		{"-rules unnethack -black-market -role convict", "a lamp (unpaid, 120 zorkmids)", "oil lamp 100.0%"},
		{"-rules sporkhack -keeper ARCH-lich", "a scroll labeled KIRJE (unpaid, 100 zorkmids)", "identify 100.0%"},
		{"-rules evilhack -keeper orc -race elf", "a scroll labeled KIRJE (unpaid, 60 zorkmids)", "identify 100.0%"},
		{"-rules evilhack -keeper gnome -int 5", "a scroll labeled KIRJE (unpaid, 120 zorkmids)", "identify 100.0%"},
		{"-rules dnethack", "a mithril lamp (unpaid, 50 zorkmids)", "oil lamp 100.0%"},
		{"-rules dnethack", "an obsidian lamp (unpaid, 10 zorkmids)", "oil lamp 100.0%"},
		{"-rules dnethack", "the Book of Infinite Spells (unpaid, 6667 zorkmids)", "secrets 100.0%"},
		{"-rules slashem", "a lamp (unpaid, 1000 zorkmids)", "magic lamp 100.0%"},
		{"-rules dnethack", "a scroll labeled KIRJE (unpaid, 3000 zorkmids)", "consecration 100.0%"},
	} {
		status, got, problems := runOn(c.line, strings.Fields(c.args)...)
		if _, kinds, _ := strings.Cut(got, "\t"); status != 0 || kinds != c.want+"\n" {
			t.Errorf("%s %q gives status %d with %q and %q", c.args, c.line, status, got, problems)
		}
	}
}

func TestEveryWareOfEveryGameMayBeWhatItIs(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	for seed, r := range trial.Rulesets() {
		s := item.NewScene(rng.New(uint64(seed)))
		s.Rules, s.Hero.Cha = r, 5+seed
		var (
			input string
			kinds []item.Kind
		)
		err := s.Deal()
		for i := range 30 {
			it, err1 := loot.New(s, []item.Class{item.Scroll, item.Book, item.Lamp}[i%3].Of(""))
			state := it.Common()
			state.Unpaid, state.MarkedUp, state.Known.Look = true, i%4 == 0, true
			if i < 4 {
				s.Memory.Discover(it.Type())
			}
			line, err2 := name.Describe(s, it)
			price, err3 := shop.Keeper{}.Price(s, it)
			line.Quote(r, price)
			input, kinds, err = input+line.Format(r)+"\n", append(kinds, it.Type().Kind), errors.Join(err, err1, err2, err3)
		}
		status, got, problems := runOn(input, "-rules", r.Name, "-cha", fmt.Sprint(s.Hero.Cha))
		lines := strings.Split(strings.TrimSpace(got), "\n")
		if err != nil || status != 0 || len(lines) != len(kinds) {
			t.Fatalf("%s: %v, status %d, %d lines, %s", r.Name, err, status, len(lines), problems)
		}
		for i, line := range lines {
			if _, odds, _ := strings.Cut(line, "\t"); !strings.Contains(odds, string(kinds[i])+" ") {
				t.Errorf("%s: %s is appraised as %q", r.Name, kinds[i], line)
			}
		}
	}
}

func TestABadLineIsReportedAndTheRestAppraised(t *testing.T) {
	status, got, problems := runOn(strings.Join([]string{
		"Scrolls",
		"a - a scroll labeled KIRJE (unpaid, 20 zorkmids)",
		"b - a scroll of identfy",
		"",
		"c - a lamp (unpaid, 11 zorkmids)",
		"d - 2 scrolls labeled KIRJE (unpaid, 41 zorkmids)",
		"e - a scroll named " + strings.Repeat("x", 100_000),
		"f - a scroll of identify",
	}, "\r\n"))
	lines := strings.Split(strings.TrimSpace(problems), "\n")
	want := []string{`line 2: the price is left out`, `line 3: cannot read "identfy"`, "line 5: the price", "line 6: contradictory evidence: 41 zorkmids", "line 7: line is too long"}
	if status != 1 || len(lines) != len(want) || strings.Count(got, "\n") != 4 || !strings.Contains(got, "lamp\toil lamp 75.0%") {
		t.Fatalf("status %d with\n%s%s", status, got, problems)
	}
	for i, line := range lines {
		if !strings.Contains(line, want[i]) {
			t.Errorf("%q lacks %q", line, want[i])
		}
	}
}

func TestWrongArgumentsSayWhatIsRight(t *testing.T) {
	for args, want := range map[string]string{
		"-rules angband": "nethack-5.0.0, nethack-3.6.7", "-cha 0": "1 to 25", "-cha high": "-cha", "pack.txt": "standard input",
		"-int 26": "1 to 25", "-role rouge": `"rogue"`, "-race dwraf": `"dwarf"`, "-keeper lych": `"lich"`, "-black-market": "has none",
	} {
		if status, got, problems := runOn("a lamp", strings.Fields(args)...); status != 2 || got != "" || !strings.Contains(problems, want) {
			t.Errorf("%s gives status %d with %q and %q", args, status, got, problems)
		}
	}
	if status, _, usage := runOn("", "-h"); status != 0 || !strings.Contains(usage, "evilhack") {
		t.Errorf("-h gives status %d with %q", status, usage)
	}
}

func TestInputThatIsNotUTF8IsRefused(t *testing.T) {
	if status, got, problems := runOn("\xff\xfea\x00 \x00"); status != 1 || got != "" || !strings.Contains(problems, "not UTF-8") {
		t.Errorf("status %d with %q and %q", status, got, problems)
	}
}

func TestInputThatFailsIsReported(t *testing.T) {
	var out, problems strings.Builder
	if status := run(nil, iotest.ErrReader(errors.New("bad disk")), &out, &problems); status != 1 || !strings.Contains(problems.String(), "bad disk") {
		t.Errorf("status %d with %q", status, problems.String())
	}
}
