package spellbook_test

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/spellbook"
)

func TestAgingInTwoStretchesEqualsAgingInOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, turns := anyGame(t), rapid.IntRange(0, 30000)
		spell := item.Spell{Kind: anySpell(t, g.Rules), Turns: turns.Draw(t, "memory")}
		age := func(stretches ...int) int {
			g.Memory.Spells = []item.Spell{spell}
			for _, n := range stretches {
				check(t, spellbook.Age(g.Scene, n))
			}
			return g.Memory.Spells[0].Turns
		}
		a, b := turns.Draw(t, "a"), turns.Draw(t, "b")
		if apart, together, want := age(a, b), age(a+b), max(spell.Turns-a-b, 0); apart != want || together != want {
			t.Fatalf("%d and %d turns are left, want %d", apart, together, want)
		}
	})
}

func TestAStartingBookIsSpentOnlyInFIQHack(t *testing.T) {
	memory := map[string]int{"slashem": 10000, "grunthack": 10000, "fiqhack": 60000}
	for _, r := range games {
		g, book := trial.New(t, r), spellbook.Book{Kind: spellbook.ForceBolt}
		check(t, book.Memorize(g.Scene))
		want := []item.Spell{{Kind: book.Kind, Turns: cmp.Or(memory[r.Name], 20000)}}
		if !slices.Equal(g.Memory.Spells, want) || book.Reads != 0 || book.Gone != (r.Name == "fiqhack") {
			t.Errorf("%s: %+v gives %v, want %v", r.Name, book, g.Memory.Spells, want)
		}
	}
}
