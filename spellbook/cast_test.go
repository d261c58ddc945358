package spellbook_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

func TestCastingRenewsMemory(t *testing.T) {
	for _, c := range []struct {
		game          string
		role          item.Role
		wits          int
		draws         []int
		before, after int
	}{
		{game: "nethack-5.0.0", before: 100, after: 100},
		{game: "slashem", before: 100, after: 600},
		{game: "slashem", before: 69900, after: 70000},
		{game: "grunthack", draws: []int{0}, before: 100, after: 150},
		{game: "grunthack", draws: []int{99}, before: 100, after: 249},
		{game: "grunthack", draws: []int{99}, before: 9990, after: 10000},
		{game: "evilhack", wits: 7, draws: []int{0}, before: 100, after: 121},
		{game: "evilhack", wits: 18, draws: []int{179}, before: 100, after: 333},
		{game: "evilhack", wits: 18, draws: []int{179}, before: 19900, after: 20000},
		{game: "evilhack", wits: 6, before: 100, after: 100},
		{game: "evilhack", wits: 18, role: item.Caveman, before: 100, after: 100},
		{game: "slashem", before: item.Forever, after: item.Forever},
		{game: "slashem", before: 0, after: 0},
	} {
		g := trial.New(t, must(rules.Named(c.game)), c.draws...)
		g.Hero.Role, g.Hero.Int = c.role, c.wits
		g.Memory.Spells = []item.Spell{{Kind: spellbook.Dig, Turns: c.before}}
		if got := must(spellbook.Cast(g.Scene, spellbook.Dig)); got != (spellbook.Casting{Failed: c.before == 0}) || g.Memory.Spells[0].Turns != c.after {
			t.Errorf("%+v: %+v leaves %v", c, got, g.Memory.Spells)
		}
	}
}

func TestSpeedMonsterLasts51To150Turns(t *testing.T) {
	for draw, want := range map[int]int{0: 51, 99: 150} {
		g := trial.New(t, rules.FIQHack(), draw)
		g.Memory.Spells = []item.Spell{{Kind: "speed monster", Turns: 100}}
		if got := must(spellbook.Cast(g.Scene, "speed monster")); got != (spellbook.Casting{Turns: want}) {
			t.Errorf("%+v, want %d turns", got, want)
		}
	}
}

func TestProtectionFailsUnderASuitOnlyInFIQHack(t *testing.T) {
	for _, r := range games {
		for _, slot := range []item.Slot{item.Suit, item.Cloak, ""} {
			g := trial.Watch(sceneOf(r, rng.New(1), item.Hero{}))
			g.Memory.Spells = []item.Spell{{Kind: spellbook.Protection, Turns: 100}}
			g.Carried = []item.Item{&item.Gear{Class: item.Armor, State: item.State{Slot: slot}}}
			if got := must(spellbook.Cast(g.Scene, spellbook.Protection)); got.Failed != (r.Name == "fiqhack" && slot == item.Suit) {
				t.Errorf("%s, armor worn as %q: %+v", r.Name, slot, got)
			}
		}
	}
}

func TestAWieldedBookHalvesTheCostOfItsSpell(t *testing.T) {
	for _, c := range []struct {
		wielded      item.Kind
		chance, want int
	}{
		{spellbook.Knock, 100, 10}, {spellbook.Knock, 30, 33}, {spellbook.Knock, 1, 1000},
		{spellbook.MagicMissile, 30, 17}, {spellbook.MagicMissile, 1, 500}, {spellbook.MagicMissile, 80, 10},
	} {
		g := trial.New(t, rules.XNetHack())
		g.Carried = []item.Item{
			&spellbook.Book{Kind: spellbook.MagicMissile},
			&spellbook.Book{Kind: c.wielded, State: item.State{Slot: item.Wielded}},
		}
		if got := must(spellbook.CastingCost(g.Scene, spellbook.MagicMissile, c.chance)); got != c.want {
			t.Errorf("%+v: magic missile costs %d", c, got)
		}
	}
}

func TestPaimonLendsOnlyTheSpellOfAWieldedBook(t *testing.T) {
	for flaw, spoil := range map[string]func(*item.Scene, *spellbook.Book){
		"":           func(*item.Scene, *spellbook.Book) {},
		"unbound":    func(s *item.Scene, _ *spellbook.Book) { s.Hero.Is = nil },
		"other game": func(s *item.Scene, _ *spellbook.Book) { s.Rules = games[0] },
		"unwielded":  func(_ *item.Scene, b *spellbook.Book) { b.Slot = "" },
		"blank":      func(_ *item.Scene, b *spellbook.Book) { b.Kind = spellbook.BlankPaper },
		"unknown":    func(_ *item.Scene, b *spellbook.Book) { b.Kind = "cookery" },
		"gone":       func(_ *item.Scene, b *spellbook.Book) { b.Gone = true },
	} {
		g, book := trial.New(t, rules.DNetHack()), spellbook.Book{Kind: spellbook.Dig, State: item.State{Slot: item.Wielded}}
		g.Hero.Is.Add(item.Paimon)
		if spoil(g.Scene, &book); book.Lends(g.Scene) != (flaw == "") {
			t.Errorf("%q: lends is %t", flaw, flaw != "")
		}
	}
}

func TestPaimonsSealBlanksABookAndDoesNotConsumeIt(t *testing.T) {
	g, book := trial.New(t, rules.DNetHack()), spellbook.Book{Kind: spellbook.Dig, Reads: 2, Tactile: true}
	check(t, book.Seal(g.Scene))
	if book != (spellbook.Book{Kind: spellbook.BlankPaper, Reads: 2}) || trial.Only[*event.Change](t, g).Aspect != event.AspectKind {
		t.Errorf("the book is %+v", book)
	}
}
