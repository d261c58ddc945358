package spellbook

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// An Agent is what turns a book into another; see [Book.Polymorph].
type Agent string

// The agents.
const (
	Beam   Agent = "beam" // a wand or a spell
	Potion Agent = "potion"
)

// Polymorph turns the book into one of a random kind. It keeps only its Ref, its blessing or curse, and its Reads,
// which rises by one and may leave it blank.
//
// A book resists one time in 20, and always if its kind is [rules.Changeless]. A [Beam] destroys a cursed, uncursed
// or blessed book one time in 3, 8 or 12.
func (b *Book) Polymorph(s *item.Scene, by Agent) error {
	if by != Beam && by != Potion {
		return fmt.Errorf("%w: polymorph by %q", item.ErrInvalid, by)
	}
	return act.Do(s, b, func(a act.Act) {
		h := b.handle(a)
		if a.Lacks(slices.ContainsFunc(h.opts.Rows, canBecome), "random books") ||
			h.row.Traits.Has(rules.Changeless) || rng.Below(s.Dice, 5, 100) {
			return
		}
		a.Conduct(ids.BookPolymorphed)
		switch {
		case b.Gone:
		case by == Beam && rng.OneIn(s.Dice, shared.ByBeatitude(b.Beatitude, 3, 8, 12)):
			a.Destroy(ids.BookShudders)
		default:
			h.transform()
		}
	})
}

func canBecome(row rules.BookRow) bool {
	return row.Frequency > 0 && row.Use != rules.NovelBook && !row.Traits.Has(rules.Changeless)
}

func (h handling) transform() {
	row, made := h.successor()
	made.Ref, made.Beatitude, made.Reads = h.book.Ref, h.book.Beatitude, h.book.Reads+1
	switch {
	case h.Quirk(quirk.PolymorphNeverFades):
	case row.Use == rules.BlankBook || row.Use == rules.NovelBook:
		made.Reads = 0
	case made.Reads >= h.opts.FadeAt && h.opts.Blank() == "":
		h.blank()
		return
	case made.Reads >= h.opts.FadeAt:
		made.Kind, made.Reads = h.opts.Blank(), rng.Draw(h.Dice, made.Reads)
	}
	h.dropBookmark()
	*h.book = made
	h.Changed(event.AspectKind)
}

// successor makes a random book, trying three times for one as magical as the old.
func (h handling) successor() (row *rules.BookRow, made Book) {
	for range 3 {
		row = shared.RandomBook(h.Dice, h.opts.Rows, shared.WithNovels, shared.AnyDepth)
		made = roll(h.Scene, row)
		if row.Traits.Has(rules.Magical) == h.row.Traits.Has(rules.Magical) {
			break
		}
	}
	for tries := 0; row.Traits.Has(rules.Changeless) && tries < shared.MaxRerolls; tries++ {
		row = shared.RandomBook(h.Dice, h.opts.Rows, shared.WithoutNovels, shared.AnyDepth)
	}
	made.Kind = row.Kind
	return row, made
}
