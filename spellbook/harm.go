package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Curse curses the book. If the hero is [item.Studying] it, the host may get [notice.BookStop], and should then
// stop calling [Book.Study].
func (b *Book) Curse(s *item.Scene) error {
	return act.Do(s, b, func(a act.Act) {
		disturbs := !s.Rules.Books.NeverFails && b.Beatitude != item.Cursed && b.Bookmarked(s.Memory) && a.Is(item.Studying)
		act.Set(a, &b.Beatitude, item.Cursed, event.AspectBeatitude)
		switch when := s.Rules.Books.CurseInterrupts; {
		case disturbs && when == variant.InterruptAlways:
			b.Known.Beatitude = true
			a.Change(ids.BookSlams)
			a.Tell(notice.BookStop)
		case disturbs && when == variant.InterruptIfKnown && b.Known.Beatitude:
			a.Tell(notice.BookStop)
		}
	})
}

// Wet exposes the book to water, which makes it blank unless its kind is [rules.Waterproof]. See [item.Wetting] for
// what protects it.
func (b *Book) Wet(s *item.Scene, how item.Wetting) error {
	if err := shared.CheckWetting(how); err != nil {
		return err
	}
	return act.Do(s, b, func(a act.Act) {
		switch h := b.handle(a); {
		case shared.StaysDry(a, how, ids.BookUngreased), h.row.Use == rules.BlankBook:
		case !h.row.Traits.Has(rules.Waterproof):
			h.wash(how)
		case h.row.Use == rules.RitualBook:
			a.Tell(ids.BookSteams)
		}
	})
}

func (h handling) wash(how item.Wetting) {
	h.Tell(ids.BookWashed)
	shared.BillDip(h.Act, how, ids.BookBilled)
	if !h.Quirk(quirk.WetKeepsLook) {
		h.book.Known.Look = false
	}
	if !h.Quirk(quirk.WetKeepsReads) {
		h.book.Reads = rng.Draw(h.Dice, h.book.Reads)
	}
	h.blank()
}

// Cancel strips the book of its magic, without a message. It becomes uncursed, loses any charges, and goes blank
// unless its kind is [rules.Uncancellable].
func (b *Book) Cancel(s *item.Scene) error {
	return act.Do(s, b, func(a act.Act) {
		h := b.handle(a)
		if h.row.Use != rules.BlankBook {
			if !h.row.Traits.Has(rules.Uncancellable) && (h.row.Use != rules.NovelBook || !a.Quirk(quirk.CancelSparesNovels)) {
				shared.MustBuy(a, ids.BookBilled)
				h.blank()
			}
			act.Set(a, &b.Charges, 0, event.AspectCharges)
		}
		act.Set(a, &b.Beatitude, item.Uncursed, event.AspectBeatitude)
	})
}
