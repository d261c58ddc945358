package shared

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Learn gives the hero a spell for so many turns, and returns its index in the list. A new spell
// goes to the end, or to the place of its letter.
func Learn(a act.Act, row *rules.BookRow, turns int) int {
	spells := &a.Memory.Spells
	at := slices.IndexFunc(*spells, func(s item.Spell) bool { return s.Kind == row.Kind })
	if at >= 0 {
		(*spells)[at].Turns = turns
		return at
	}
	if row.Letter != "" {
		at = slices.IndexFunc(*spells, func(s item.Spell) bool {
			other := a.Rules.Books.Find(s.Kind)
			return other != nil && letterRank(other.Letter) > letterRank(row.Letter)
		})
	}
	if at < 0 {
		at = len(*spells)
	}
	*spells = slices.Insert(*spells, at, item.Spell{Kind: row.Kind, Turns: turns})
	return at
}

// Letters are the keys of the casting menu, in order.
const Letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func letterRank(letter string) int { return strings.Index(Letters, letter) }
