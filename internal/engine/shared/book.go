package shared

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A reader understands a book if a d20 does not exceed the reader's ability.
const (
	SureAbility = 20
	HardAbility = 12 // below this a book is very difficult
)

// Ability returns how well a reader of some intelligence and level can read a book.
func Ability(intelligence, level int, row *rules.BookRow) int {
	return intelligence + 4 + level/2 - 2*row.Level
}

// SpellRow returns the row of a book that teaches a spell.
func SpellRow(r *rules.Ruleset, kind item.Kind) (*rules.BookRow, error) {
	row := r.Books.Find(kind)
	if row == nil || row.Use != rules.SpellBook {
		return nil, fmt.Errorf("%w: %s has no spell %q", item.ErrUnknownKind, r.Name, kind)
	}
	return row, nil
}

// RandomBook chooses a row by frequency, and passes over novels unless they are wanted. It returns nil if no row has a frequency.
func RandomBook(dice rng.Source, rows []rules.BookRow, choice Novels, depth int) *rules.BookRow {
	weights := make([]int, 0, 128) // on the stack, unless a game has more books
	for i := range rows {
		unwanted := choice == WithoutNovels && rows[i].Use == rules.NovelBook
		weights = append(weights, act.If(unwanted, 0, FrequencyAt(&rows[i].Row, depth)))
	}
	if i := rng.Pick(dice, weights); i >= 0 {
		return &rows[i]
	}
	return nil
}

// Novels says whether a random book may be a novel.
type Novels bool

// The choices.
const (
	WithNovels    Novels = true
	WithoutNovels Novels = false
)
