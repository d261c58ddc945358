package spellbook

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A Book is a spellbook, a novel or the Book of the Dead. Book{Kind: Identify} is a fresh,
// uncursed one.
type Book struct {
	Kind item.Kind `json:"kind"`

	item.State

	// Reads counts the readings, which wear the book out.
	Reads int `json:"reads,omitempty"`

	// Ticket marks the book as the one that an [item.Study] is in.
	Ticket item.Ticket `json:"ticket,omitempty"`

	// Charges and Recharged matter under [rules.Books.Charged].
	Charges   int `json:"charges,omitempty"`
	Recharged int `json:"recharged,omitempty"`

	// Ward is the sign on the cover, under [rules.Books.Warded].
	Ward item.Ward `json:"ward,omitempty"`

	// Secret is which of ten a book of secrets holds, or 0 before it is first read.
	Secret int `json:"secret,omitempty"`

	// Tactile lets a blind hero read it, in dNetHack.
	Tactile bool `json:"tactile,omitempty"`
}

// Type returns the book's class and kind.
func (b *Book) Type() item.Type { return item.Book.Of(b.Kind) }

// Meter returns Charges and Recharged.
func (b *Book) Meter() (charges, recharged int) { return b.Charges, b.Recharged }

// Bookmarked reports whether the hero's study is in this very book.
func (b *Book) Bookmarked(m *item.Memory) bool { return b.Ticket != 0 && b.Ticket == m.Study.Ticket }

// Validate reports an unknown kind or an impossible figure.
func (b *Book) Validate(r *rules.Ruleset) error {
	if r == nil {
		return act.ErrNilRules
	}
	switch {
	case r.Books.Find(b.Kind) == nil:
		return act.UnknownKind(r, b.Type())
	case b.Secret < 0 || b.Secret > secrets:
		return act.Invalid(b.Type(), "secret", b.Secret)
	}
	return cmp.Or(
		act.CheckFigure(b, "reads", b.Reads), act.CheckFigure(b, "charges", b.Charges), act.CheckFigure(b, "chargings", b.Recharged),
		act.CheckSingle(b))
}

// handling is one action on a book.
type handling struct {
	act.Act
	book *Book
	row  *rules.BookRow // of the kind that the book had at the start
	opts *rules.Books
}

func (b *Book) handle(a act.Act) handling {
	return handling{a, b, a.Rules.Books.Find(b.Kind), &a.Rules.Books}
}

func (h handling) bookmarked() bool { return h.book.Bookmarked(h.Memory) }

func (h handling) dropBookmark() {
	if h.bookmarked() {
		h.Memory.Study = item.Study{}
	}
}

// blank turns the book into blank paper.
func (h handling) blank() {
	b := h.book
	if h.row.Use == rules.NovelBook {
		b.Name = ""
	}
	b.Kind, b.Secret, b.Tactile = h.opts.Blank(), 0, false
	h.Changed(event.AspectKind)
}

// tellSpell sends a notice about the spell of a row.
func (h handling) tellSpell(id notice.ID, row *rules.BookRow) notice.ID {
	return h.TellAbout(id, item.Book.Of(row.Kind))
}
