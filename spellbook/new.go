package spellbook

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/ink"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// New returns a new book of a kind, as the dungeon makes one. It is blessed one time in 34, and
// cursed as often. A novel has a title; under their switches, a book has 2 to 4 charges and may
// bear a ward.
func New(s *item.Scene, kind item.Kind) (b Book, err error) {
	if err := s.Validate(); err != nil {
		return Book{}, err
	}
	row := s.Rules.Books.Find(kind)
	if row == nil {
		return Book{}, act.UnknownKind(s.Rules, item.Book.Of(kind))
	}
	b.roll(s, row)
	return b, nil
}

// Random returns a new book of a random kind, by [rules.Row.Frequency].
func Random(s *item.Scene) (b Book, err error) {
	err = b.random(s, withNovels)
	return b, err
}

// RandomNoNovel is [Random] for the places that never have a novel, such as statues and temples.
func RandomNoNovel(s *item.Scene) (b Book, err error) {
	err = b.random(s, withoutNovels)
	return b, err
}

// RandomKind chooses a kind as [RandomNoNovel] does, and rolls nothing else. If last is not empty,
// the rows after it are left out.
func RandomKind(s *item.Scene, last item.Kind) (item.Kind, error) {
	if err := s.Validate(); err != nil {
		return "", err
	}
	rows := s.Rules.Books.Rows
	if last != "" {
		i := slices.IndexFunc(rows, func(row rules.BookRow) bool { return row.Kind == last })
		if i < 0 {
			return "", act.UnknownKind(s.Rules, item.Book.Of(last))
		}
		rows = rows[:i+1]
	}
	row := pick(s.Dice, rows, withoutNovels)
	if row == nil {
		return "", act.Unsupported(s.Rules, "random books")
	}
	return row.Kind, nil
}

type novels bool

const (
	withNovels    novels = true
	withoutNovels novels = false
)

func (b *Book) random(s *item.Scene, choice novels) error {
	if err := s.Validate(); err != nil {
		return err
	}
	row := pick(s.Dice, s.Rules.Books.Rows, choice)
	if row == nil {
		return act.Unsupported(s.Rules, "random books")
	}
	b.roll(s, row)
	return nil
}

// pick returns nil if no row has a frequency.
func pick(dice rng.Source, rows []rules.BookRow, choice novels) *rules.BookRow {
	weights := slices.Grow(make([]int32, 0, 72), len(rows))[:len(rows)]
	copyFrequencies(weights, rows)
	for i := 0; choice == withoutNovels && i < len(rows); i++ {
		if rows[i].Use == rules.NovelBook {
			weights[i] = 0
		}
	}
	if i := rng.Pick(dice, weights); i >= 0 {
		return &rows[i]
	}
	return nil
}

// copyFrequencies goes four rows at a time, since it is most of the cost of a random book.
func copyFrequencies(w []int32, rows []rules.BookRow) {
	for ; len(rows) > 4 && len(w) > 4; rows, w = rows[4:], w[4:] {
		w[0], w[1], w[2], w[3] = int32(rows[0].Frequency), int32(rows[1].Frequency), int32(rows[2].Frequency), int32(rows[3].Frequency)
	}
	for i := range rows {
		w[i] = int32(rows[i].Frequency)
	}
}

// roll makes a zero book a new one of the row.
func (b *Book) roll(s *item.Scene, row *rules.BookRow) {
	opts := &s.Rules.Books
	b.Kind = row.Kind
	if opts.Charged && row.Use != rules.RitualBook {
		b.Charges = 2 + rng.Draw(s.Dice, 3)
	}
	b.Beatitude = act.NewBeatitude(s.Dice, 17)
	if row.Use == rules.NovelBook && len(opts.Novels) > 0 {
		b.Name = opts.Novels[rng.Draw(s.Dice, len(opts.Novels))]
	}
	if opts.Warded {
		b.Ward = newWard(s.Dice, row.Level)
	}
}

// Write writes a spellbook onto this blank one, as package marker describes. On success the blank
// book is gone, and the new one is [item.Result.Made].
//
// The outcome is [notice.MarkerWritten], another id of the marker's, or [notice.AskWrite].
func (b *Book) Write(s *item.Scene, pen *marker.Marker) (item.Result, error) {
	if err := act.Check(s, b, pen); err != nil {
		return item.Result{}, err
	}
	return ink.Write(s, b, pen, &pen.Charges, s.Rules.Books.Blank(), func(kind item.Kind) item.Item { return &Book{Kind: kind} })
}
