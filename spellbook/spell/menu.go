package spell

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
)

// A Row is one line of a casting menu.
type Row struct {
	// Letter is the key that chooses the spell: a to z, and then A to Z. It is 0 if those have run out.
	Letter rune

	Kind  item.Kind
	Level int

	// School is the spell's school for this hero's role.
	School item.School

	// Chance and Cost are what the functions of those names return.
	Chance, Cost int

	// Cooldown is the turns between two castings, and Wait is how many of them are left.
	Cooldown, Wait int

	// Forgotten reports that the hero's memory of the spell has run out.
	Forgotten bool

	// Retention is zero if the spell is forgotten, or the ruleset does not show it.
	Retention Retention
}

// A Retention says roughly what percentage of a spell's memory is left. The range is 25 points wide, and narrows to
// 10, 5 and 2 as the hero's skill rises.
type Retention struct{ Low, High int }

// Menu returns a row for each of the hero's spells, including forgotten ones. The game draws the menu,
// and passes the Kind that the player chooses to [Cast]. Menu changes nothing, and works while an action
// is paused.
func Menu(s *item.Scene) (rows []Row, err error) {
	err = act.Consult(s, func(a act.Act) {
		spells := s.Memory.Spells
		if kind := lent(s, a.Pack()); kind != "" {
			spells = withLoan(spells, kind)
		}
		rows = make([]Row, 0, len(spells))
		for _, known := range spells {
			c, ok := find(a, known.Kind)
			if !ok {
				rows = nil
				return
			}
			rows = append(rows, c.menuRow(known.Turns))
		}
		fillLetters(rows)
	})
	return rows, err
}

// withLoan returns a copy of a list in which a spell that a book lends is fresh.
func withLoan(spells []item.Spell, kind item.Kind) []item.Spell {
	memory := item.Memory{Spells: append(make([]item.Spell, 0, len(spells)+1), spells...)}
	if known := memory.Spell(kind); known != nil {
		known.Turns = item.Forever
		return memory.Spells
	}
	return append(memory.Spells, item.Spell{Kind: kind, Turns: item.Forever})
}

func (c casting) menuRow(memory int) Row {
	row := Row{Kind: c.row.Kind, Level: c.row.Level, School: c.school, Chance: c.chance(), Cost: c.cost(), Forgotten: memory == 0}
	row.Cooldown, row.Wait = c.row.Cooldown, c.Memory.Cooldowns[c.row.Kind]
	if c.row.Letter != "" {
		row.Letter = rune(c.row.Letter[0])
	}
	if c.Rules.Books.ShowRetention && !row.Forgotten {
		row.Retention = c.retention(memory)
	}
	return row
}

// retention returns the range in which some turns of memory lie.
func (c casting) retention(turns int) Retention {
	books := &c.Rules.Books
	// A study may give one turn more than the round number, for the turn in which it ends.
	full := books.StudyMemory - act.If(books.StudyMemory == books.StartMemory+1, 1, 0)
	if turns >= full || turns == item.Forever || books.LastingSpells {
		return Retention{100, 100}
	}
	width := [...]int{25, 10, 5, 2}[c.skill().Rank()]
	low := int(int64(turns-1)*100/int64(full))/width*width + 1
	return Retention{low, low + width - 1}
}

// fillLetters gives each row without a fixed letter the first one that is free.
func fillLetters(rows []Row) {
	for _, letter := range shared.Letters {
		blank := slices.IndexFunc(rows, func(row Row) bool { return row.Letter == 0 })
		if blank < 0 {
			return
		}
		if !slices.ContainsFunc(rows, func(row Row) bool { return row.Letter == letter }) {
			rows[blank].Letter = letter
		}
	}
}
