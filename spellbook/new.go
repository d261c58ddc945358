package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/ink"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// New returns a book of a kind, blessed or cursed by the odds in [rules.Books.Beatitudes].
func New(s *item.Scene, kind item.Kind) (Book, error) {
	if err := s.Validate(); err != nil {
		return Book{}, err
	}
	row := s.Rules.Books.Find(kind)
	if row == nil {
		return Book{}, act.UnknownKind(s.Rules, item.Book.Of(kind))
	}
	return roll(s, row), nil
}

// Random is [New] for a kind that is chosen by [rules.Row.Frequency] among those found at the scene's depth.
func Random(s *item.Scene) (Book, error) {
	if err := s.Validate(); err != nil {
		return Book{}, err
	}
	row := shared.RandomBook(s.Dice, s.Rules.Books.Rows, shared.WithNovels, s.Place.Depth)
	if row == nil {
		return Book{}, shared.NoneFound(s, item.Book)
	}
	return roll(s, row), nil
}

// roll makes a new book of the row.
func roll(s *item.Scene, row *rules.BookRow) Book {
	opts, b := &s.Rules.Books, Book{Kind: row.Kind}
	if opts.Charged && row.Use != rules.RitualBook {
		b.Charges = 2 + rng.Draw(s.Dice, 3)
	}
	b.Beatitude = shared.NewBeatitude(s.Dice, opts.Beatitudes)
	if row.Use == rules.NovelBook && len(opts.Novels) > 0 {
		b.Name = opts.Novels[rng.Draw(s.Dice, len(opts.Novels))]
	}
	if opts.Warded {
		b.Ward = newWard(s.Dice, row.Level)
	}
	return b
}

// Write asks the player what to write in this blank book, and tries it by the rules of package [marker]. On success
// the outcome is [notice.MarkerWritten], this book is gone, and the result has the new one.
func (b *Book) Write(s *item.Scene, pen *marker.Marker) (item.Result, error) {
	if err := act.Check(s, b, pen); err != nil {
		return item.Result{}, err
	}
	return ink.Write(s, b, pen, &pen.Charges, s.Rules.Books.Blank(), func(kind item.Kind) item.Item { return &Book{Kind: kind} })
}
