package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Flip leafs through the book to see how worn it is, which does not count as a reading. It returns
// [item.ErrUnsupported] if [rules.BookVariants.Flip] is "never".
func (b *Book) Flip(s *item.Scene) (item.Result, error) {
	return act.Move(s, b, func(a act.Act) item.Result {
		h, plain := b.handle(a), s.Rules.Books.Flip == variant.FlipPlain
		switch {
		case a.Lacks(h.opts.Flip != variant.FlipNever, "leafing through books"):
			return item.Result{}
		case a.Is(item.Underwater):
			return item.Result{Outcome: a.Tell(notice.BookTooWet), Time: plain}
		}
		id, faded := h.impression(plain)
		a.TellCount(id, faded)
		if h.row.Use == rules.BlankBook && (plain || id == ids.BookFlipBlank) {
			shared.Discover(a, b.Type())
		}
		return act.Spent(id)
	})
}

var inks = [...]notice.ID{
	notice.BookInkFresh, ids.BookInkSlightlyFaded, ids.BookInkVeryFaded, ids.BookInkExtremelyFaded,
	ids.BookInkBarelyVisible,
}

func (h handling) impression(plain bool) (id notice.ID, faded int) {
	switch use := h.row.Use; {
	case use == rules.RitualBook && (plain || !h.Is(item.Deaf)):
		return ids.BookFlipRustle, 0
	case use == rules.RitualBook:
		return act.If(h.Is(item.Blind), ids.BookFlipTremble, ids.BookFlipGlow), 0
	case h.Is(item.Blind):
		return ids.BookFlipTouch, 0
	case use == rules.BlankBook:
		return ids.BookFlipBlank, 0
	case h.Is(item.Hallucinating):
		return ids.BookFlipAnimated, 0
	case use == rules.NovelBook:
		return ids.BookFlipNovel, 0
	}
	faded = min(h.book.Reads, act.If(plain, 4, 3))
	return inks[faded], faded
}
