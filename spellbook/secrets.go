package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// secrets is how many different things a book of secrets can hold. All but these four are jokes.
const (
	secrets = 10

	secretBlank   = 3
	secretDaggers = 5
	secretWand    = 6
	secretBook    = 10
)

// openSecret completes the study of a book of secrets.
func (r *reading) openSecret() notice.ID {
	if r.book.Secret == 0 {
		act.Set(r.Act, &r.book.Secret, rng.Die(r.Dice, secrets), event.AspectKnowledge)
	}
	act.Send(r.Act, r.Counted(notice.BookSecret, r.book.Secret))
	r.dropBookmark()
	switch r.book.Secret {
	case secretBlank:
		r.blank()
	case secretDaggers:
		rng.Discard(r.Dice, 4)
		plus, extra := rng.Die(r.Dice, 4)+1, rng.Roll(r.Dice, 2, 3)
		r.yield(event.Grant{Notice: r.Notice(notice.BookHollowDaggers), Class: item.Weapon, Plus: plus, Extra: extra})
	case secretWand:
		r.yield(event.Grant{Notice: r.Notice(notice.BookHollowWand), Class: item.Wand})
	case secretBook:
		r.yield(event.Grant{Notice: r.Notice(notice.BookHollowBook), Class: item.Book})
	}
	return notice.BookSecret
}

// yield gives up what a hollow book hides.
func (r *reading) yield(grant event.Grant) {
	act.Send(r.Act, grant)
	r.UseUp()
}
