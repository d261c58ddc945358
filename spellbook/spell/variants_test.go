package spell_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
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
	} {
		r := must(rules.Named(c.game))
		r.Casting.NeverFails, r.Books.Find(spellbook.Dig).Spell = true, rules.Spell{}
		g := trial.New(t, r, c.draws...)
		g.Hero.Role, g.Hero.Int, g.Hero.Energy, g.Hero.MaxEnergy = c.role, c.wits, 99, 99
		g.Memory.Spells = []item.Spell{{Kind: spellbook.Dig, Turns: c.before}}
		if got := must(spell.Cast(g.Scene, spellbook.Dig)); got.Outcome != notice.SpellWorks || g.Memory.Spells[0].Turns != c.after {
			t.Errorf("%+v: %+v leaves %v", c, got, g.Memory.Spells)
		}
	}
}

func TestSpeedMonsterLasts51To150Turns(t *testing.T) {
	for draw, want := range map[int]int{0: 51, 99: 150} {
		g := trial.New(t, rules.FIQHack(), draw)
		if err := spell.Invoke(g.Scene, "speed monster"); err != nil {
			t.Fatal(err)
		}
		if got := trial.Only[*event.Special](t, g).N; got != want {
			t.Errorf("%d turns, want %d", got, want)
		}
	}
}

func TestProtectionFailsUnderASuitOnlyInFIQHack(t *testing.T) {
	for _, r := range trial.Rulesets() {
		for _, slot := range []item.Slot{item.Suit, item.Cloak, ""} {
			g := wizard(r, rng.New(1))
			g.Carried = []item.Item{&item.Gear{Class: item.Armor, State: item.State{Slot: slot}}}
			if got := must(spell.Chance(g.Scene, spellbook.Protection)); (got == 0) != (r.Name == "fiqhack" && slot == item.Suit) {
				t.Errorf("%s, armor worn as %q: %d%%", r.Name, slot, got)
			}
		}
	}
}

func TestASuitSpoilsAnUnarmoredSpellEvenIfCastingNeverFails(t *testing.T) {
	for slot, want := range map[item.Slot]notice.ID{item.Suit: notice.SpellFails, item.Cloak: notice.SpellWorks} {
		g := wizard(rules.FIQHack(), rng.New(1))
		g.Rules.Casting.NeverFails = true
		g.Carried = []item.Item{&item.Gear{Class: item.Armor, State: item.State{Slot: slot}}}
		if got := must(spell.Cast(g.Scene, spellbook.Protection)).Outcome; got != want {
			t.Errorf("in a %s the outcome is %s, want %s", slot, got, want)
		}
	}
}

func TestALentSpellIsNeverShownAsForgotten(t *testing.T) {
	for _, spells := range [][]item.Spell{nil, {{Kind: spellbook.Light}}} {
		g := wizard(rules.DNetHack(), rng.New(1))
		g.Memory.Spells, g.Hero.Is = spells, item.Conditions{item.Paimon}
		g.Carried = []item.Item{&spellbook.Book{Kind: spellbook.Light, State: item.State{Slot: item.Wielded}}}
		if menu := must(spell.Menu(g.Scene)); len(menu) != 1 || menu[0].Forgotten || len(spells) > 0 && spells[0].Turns != 0 {
			t.Errorf("the menu is %+v, and the memory %v", menu, spells)
		}
	}
}

func TestAHardSpellCostsMoreInXNetHackUnlessItsBookIsWielded(t *testing.T) {
	cost := func(wits int, wielded item.Kind) int {
		g := wizard(rules.XNetHack(), rng.New(1))
		g.Hero.Int = wits
		g.Carried = []item.Item{
			&spellbook.Book{Kind: spellbook.FingerOfDeath},
			&spellbook.Book{Kind: wielded, State: item.State{Slot: item.Wielded}},
		}
		return must(spell.Cost(g.Scene, spellbook.FingerOfDeath))
	}
	for _, wits := range []int{3, 18, 22, 25} {
		failing := wizard(rules.XNetHack(), rng.New(1))
		failing.Hero.Int, failing.Rules.Books.WieldedDiscount = wits, false
		want := 3500 / max(must(spell.Chance(failing.Scene, spellbook.FingerOfDeath)), 1)
		if carried, held := cost(wits, spellbook.Knock), cost(wits, spellbook.FingerOfDeath); carried != want || held != max((want+1)/2, 35) {
			t.Errorf("intelligence %d: it costs %d, and %d from the hand; want %d and half of it", wits, carried, held, want)
		}
	}
}
