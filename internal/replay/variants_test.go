package main

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"text/template"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item/rules"
)

var update = flag.Bool("update", false, "rewrite docs/variants.md")

// A game is what the page says of a ruleset that cannot be measured.
type game struct {
	name, title, version, base string

	character  string // what sets it apart
	unrecorded string // its own rules that no difference stands for, or that a verified one brings along
	unmodeled  string // where else the real game is known to differ
}

func netHacks() []game {
	return []game{
		{name: "nethack-5.0.0", title: "NetHack", version: "5.0.0"},
		{name: "nethack-3.6.7", title: "NetHack", version: "3.6.7", base: "nethack-5.0.0"},
		{name: "nethack-3.4.3", title: "NetHack", version: "3.4.3", base: "nethack-3.6.7"},
	}
}

func variants() []game {
	const (
		oldBase  = "nethack-3.4.3"
		seenFuel = "learning a lamp's fuel by identifying it, charging it or watching it run low"
	)
	return []game{{
		"slashem", "SLASH'EM", "0.0.8E0F2 (February 2024)", oldBase,
		"A book has charges, which shorten a study or save one that would fail. Studying a known spell adds to the turns that it has left. " +
			"Some potions turn a lamp into another kind. Shops overcharge some roles, and there is a black market.",
		"the charges of a new or canceled book; the lamp in the Lawful Quest",
		"invisible items; reading a book where it lies; torches; refreshing a spell with no book; what the Castle's moat does to paper; " +
			"greased or rustproof lamps in amnesia; a shopkeeper's anger at an upgrade; shops that refuse polymorphed goods",
	}, {
		"grunthack", "GruntHack", "0.2.2 (June 2019)", oldBase,
		"The hero forgets a spell twice as fast, unless it is cast. Luck changes how a djinni behaves. Shopkeepers overcharge races that they dislike.",
		"",
		"invisible items; reading a book where it lies; the felt marker",
	}, {
		"sporkhack", "SporkHack", "0.6.5 (June 2019)", oldBase,
		"A caveman can fail to read any book. Poison resistance is a percentage. A damaged lamp can fall apart. Prices depend on the shopkeeper's species.",
		"", "",
	}, {
		"unnethack", "UnNetHack", "6.0.15, development (July 2026)", oldBase,
		"The hero can study a spell that is still fresh. Leafing through a book shows how worn it is. Reading confuses a caveman. There is a black market.",
		"a caveman's confusion over a scroll; the lamps in the Ruins of Moria",
		"vowing never to read",
	}, {
		"acehack", "AceHack", "3.6.0 (March 2015)", oldBase,
		"The hero can study a spell that is still fresh. When a cursed lamp fails to light, the hero learns of the curse.",
		"", seenFuel,
	}, {
		"nethack4", "NetHack 4", "4.3.0, development (April 2020)", oldBase,
		"The hero opens the book again at each step of a study. Every spell has a fixed letter.",
		"",
		"invoking the Book of the Dead; moving a spell to another letter; the djinni's dice; " + seenFuel,
	}, {
		"dynahack", "DynaHack", "0.6.0 (February 2016)", oldBase,
		"The hero can study a spell that is still fresh. A book that explodes raises its reader's energy. There is a black market.",
		"", "vowing never to read; " + seenFuel,
	}, {
		"dnethack", "dNetHack", "3.23.0 (October 2024)", oldBase,
		"The reader studies either a book's spell or the ward, a magic sign, on its cover. A skilled reader learns a second spell too. " +
			"Maids and spirits refill lamps. A lamp's material changes its price.",
		"Paimon's seal, her lending of a spell and her unbinding; the lamps on the islands of the Sea",
		"artifact books; the effects of wards; madness; other ways to halve damage or strengthen Jack; repairs by maids; " +
			"charging a lamp past 1500 turns; shops that refuse stolen or summoned goods",
	}, {
		"fiqhack", "FIQHack", "4.3.1, development (March 2024)", "nethack4",
		"A book vanishes when it has taught its spell, and the spell lasts three times as long. A blessing or curse changes how far a lamp shines.",
		"starting with spells in place of books",
		"monsters that use lamps or the added scrolls; resuming a book after a study with lenses ends in a declined refresh",
	}, {
		"xnethack", "xNetHack", "9.1 (February 2026)", "nethack-5.0.0",
		"A blessing or curse changes the odds of reading a book, but does not decide it. A failure confuses the reader, and the book may bite. " +
			"A lamp's material changes its price.",
		"",
		"mending a worn book in restore ability; a second offer to name a destroyed book",
	}, {
		"evilhack", "EvilHack", "0.9.3 (July 2026)", "nethack-3.6.7",
		"There is an eighth school of magic. A hero of low intelligence cannot read, and the undead race of draugr cannot study. " +
			"Monsters can study books. Prices depend on race, material and wear.",
		"a dim hero's failure to read a scroll; a magic lamp that outlasts water and engulfers; a draugr's lack of books",
		"hiding in a shell",
	}, {
		"nethack-3.6.0", "NetHack 3.6.0", "3.6.0", "nethack-3.6.7",
		"This is an earlier release of NetHack itself. A scroll of fire cannot be aimed, and a shop rolls for each low offer.",
		"", "that a part split off a stack may have another mark-up",
	}}
}

// A topic is a part of the game, with the prefixes of the actions that would record it.
type topic struct {
	words   string
	actions []string
}

func topics() []topic {
	return []topic{
		{"the aging of spells", []string{"book.age"}},
		{"wet, canceled and polymorphed books", []string{"book.wet", "book.cancel", "book.polymorph"}},
		{"scrolls", []string{"scroll."}},
		{"fire", []string{"fire."}},
		{"a lamp's burning down and going out", []string{"lamp.burn", "lamp.snuff"}},
		{"lit squares", []string{"lamp.light"}},
		{"rubbing", []string{"lamp.rub"}},
		{"writing", []string{"marker."}},
		{"new items", []string{"generate.item"}},
		{"loot, kits and gifts", []string{"generate.random", "generate.stock", "generate.start", "generate.gift"}},
		{"shops", []string{"shop."}},
		{"names and wishes", []string{"name."}},
	}
}

func named(t *testing.T, name string) *rules.Ruleset {
	t.Helper()
	r, err := rules.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// witnessesOf returns every case that is recorded for a ruleset, and the names of their actions.
func witnessesOf(t *testing.T, ruleset string) (all []witness, names []string) {
	t.Helper()
	known := actions()
	for _, r := range recordings(t) {
		if r.ruleset == ruleset {
			names = append(names, r.action)
			for _, line := range r.cases(t) {
				all = append(all, witness{known[r.action], line})
			}
		}
	}
	return all, names
}

// A profile is what the page's template sees of a game.
type profile struct {
	*rules.Ruleset
	Title, Version, Base, Character, Unrecorded, Unmodeled string

	Cases                       int
	Actions, Fallbacks, Effects []string
	Kinds                       []kindChange
	Verified, Unverified        [][2]string
}

type kindChange struct {
	Table       string
	Adds, Lacks []string
}

func (g game) profile(t *testing.T) *profile {
	t.Helper()
	return &profile{
		Ruleset: named(t, g.name), Title: g.title, Version: g.version, Base: g.base,
		Character: g.character, Unrecorded: g.unrecorded, Unmodeled: g.unmodeled,
	}
}

func (p *profile) compare(base *rules.Ruleset, witnesses []witness) {
	p.Cases = len(witnesses)
	verified, unverified := crossExamine(p.Ruleset, differences(base, p.Ruleset), witnesses)
	p.Verified, p.Unverified = tabulate(verified), tabulate(unverified)

	for _, field := range leaves(reflect.TypeFor[rules.Ruleset]()) {
		if name, isTable := strings.CutSuffix(field.name, ".Rows"); isTable || name == "Roles" {
			was, is := rowNames(field.of(base)), rowNames(field.of(p.Ruleset))
			if kinds := (kindChange{name, without(is, was), without(was, is)}); len(kinds.Adds)+len(kinds.Lacks) > 0 {
				p.Kinds = append(p.Kinds, kinds)
			}
		}
	}
	for _, row := range p.Scrolls.Rows {
		if !slices.ContainsFunc(base.Scrolls.Rows, func(old rules.ScrollRow) bool { return old.Effect == row.Effect }) &&
			!p.records("scroll."+strings.ReplaceAll(string(row.Kind), " ", "-")) {
			p.Effects = append(p.Effects, string(row.Kind))
		}
	}
	for _, topic := range topics() {
		if !slices.ContainsFunc(topic.actions, p.records) {
			p.Fallbacks = append(p.Fallbacks, topic.words)
		}
	}
}

func (p *profile) records(prefix string) bool {
	return slices.ContainsFunc(p.Actions, func(action string) bool { return strings.HasPrefix(action, prefix) })
}

func tabulate(all []difference) (rows [][2]string) {
	for _, d := range all {
		rows = append(rows, [2]string{d.rule, d.change})
	}
	return rows
}

func TestVariantsPageIsCurrent(t *testing.T) {
	trial.Slow(t)
	t.Parallel()
	var (
		page    struct{ All, Variants []*profile }
		listed  []string
		measure sync.WaitGroup
	)
	for _, g := range netHacks() {
		page.All, listed = append(page.All, g.profile(t)), append(listed, g.name)
	}
	for _, g := range variants() {
		p, base := g.profile(t), named(t, g.base)
		page.All, page.Variants, listed = append(page.All, p), append(page.Variants, p), append(listed, g.name)
		var witnesses []witness
		witnesses, p.Actions = witnessesOf(t, g.name)
		measure.Add(1)
		go func() {
			defer measure.Done()
			p.compare(base, witnesses)
		}()
	}
	measure.Wait()
	if !slices.Equal(listed, rules.Names()) {
		t.Fatalf("the page has %v, want %v", listed, rules.Names())
	}

	layout, err := template.New("variants.tmpl").Funcs(template.FuncMap{
		"join": func(sep string, words []string) string { return strings.Join(words, sep) },
		"anchor": func(title string) string {
			return strings.NewReplacer(" ", "-", "'", "", ".", "").Replace(strings.ToLower(title))
		},
		"aim": func(factor int) string {
			return map[bool]string{false: "no", true: fmt.Sprint("×", factor)}[factor > 0]
		},
	}).ParseFiles("variants.tmpl")
	if err != nil {
		t.Fatal(err)
	}
	var want strings.Builder
	if err := layout.Execute(&want, page); err != nil {
		t.Fatal(err)
	}
	const path = "../../docs/variants.md"
	if *update {
		if err := os.WriteFile(path, []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want.String() {
		t.Errorf("%s is out of date (error: %v); run go test ./internal/replay -run VariantsPage -update", path, err)
	}
}
