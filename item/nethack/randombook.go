package nethack

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

// RandomNoNovel is [spellbook.Random] for the places that never have a novel, such as statues and temples.
func RandomNoNovel(s *item.Scene) (spellbook.Book, error) {
	if err := s.Validate(); err != nil {
		return spellbook.Book{}, err
	}
	kind, err := randomKind(s, "", s.Place.Depth)
	if err != nil {
		return spellbook.Book{}, err
	}
	return spellbook.New(s, kind)
}

// randomKind chooses a book that is no novel. If last is not empty, it chooses among the rows up to that kind.
func randomKind(s *item.Scene, last item.Kind, depth int) (item.Kind, error) {
	rows := s.Rules.Books.Rows
	if last != "" {
		i := slices.IndexFunc(rows, func(row rules.BookRow) bool { return row.Kind == last })
		if i < 0 {
			return "", act.UnknownKind(s.Rules, item.Book.Of(last))
		}
		rows = rows[:i+1]
	}
	row := shared.RandomBook(s.Dice, rows, shared.WithoutNovels, depth)
	if row == nil {
		return "", act.Unsupported(s.Rules, "random books")
	}
	return row.Kind, nil
}
