package spellbook

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A Book is a spellbook. Book{Kind: Identify} is a new, uncursed book of the spell identify. A few kinds teach no
// spell; see [rules.Use].
type Book struct {
	Kind item.Kind `json:"kind"`

	item.State

	// Reads counts the readings, which wear the book out.
	Reads int `json:"reads,omitempty"`

	// Ticket links the book to the study in the hero's memory. Read sets it.
	Ticket item.Ticket `json:"ticket,omitempty"`

	// The rest are for NetHack's variants. Charges is the number of charges left. Recharged raises the risk that
	// charging destroys the book.
	Charges   int `json:"charges,omitempty"`
	Recharged int `json:"recharged,omitempty"`

	// Ward is the magic sign on the cover.
	Ward item.Ward `json:"ward,omitempty"`

	// Secret is the number, 1 to 10, of the secret in a book of secrets. It is 0 until the book is read.
	Secret int `json:"secret,omitempty"`

	// Tactile means that a blind hero can read the book by touch.
	Tactile bool `json:"tactile,omitempty"`
}

// Type returns the book's class and kind.
func (b *Book) Type() item.Type {
	if b == nil {
		return item.Type{}
	}
	return item.Book.Of(b.Kind)
}

// Meter returns the book's Charges and Recharged.
func (b *Book) Meter() (charges, recharged int) {
	if b == nil {
		return 0, 0
	}
	return b.Charges, b.Recharged
}

// Validate returns an error if the book is impossible under the rules.
func (b *Book) Validate(r *rules.Ruleset) error {
	switch {
	case b == nil:
		return act.ErrNilItem
	case r == nil:
		return act.ErrNilRules
	}
	return b.check(r, r.Books.Find(b.Kind))
}

// check is [Book.Validate] for a book whose row has been looked up.
func (b *Book) check(r *rules.Ruleset, row *rules.BookRow) error {
	switch {
	case row == nil:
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
	return handling{a, b, a.BookRow(b.Kind), &a.Rules.Books}
}

// read is [act.Move] for a turn of reading. A study has many turns, so it looks the book's row up only once.
func (b *Book) read(s *item.Scene, turn func(reading) item.Result) (result item.Result, err error) {
	err = act.Alone(s, func(a act.Act) {
		if b == nil {
			a.Report(act.ErrNilItem)
		} else if b.Gone {
			a.Report(act.Gone(b))
		} else if row := a.BookRow(b.Kind); !a.Refuse(b.check(a.Rules, row)) {
			result = turn(reading{handling: handling{a.With(b), b, row, &a.Rules.Books}})
		}
	})
	return result, err
}

// blank turns the book into blank paper. In a game that has none, it destroys the book.
func (h handling) blank() {
	b := h.book
	if h.opts.Blank() == "" {
		h.Destroy(ids.ItemRuined)
		return
	}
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
