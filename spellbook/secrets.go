package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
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
func (r reading) openSecret() notice.ID {
	if r.book.Secret == 0 {
		act.Set(r.Act, &r.book.Secret, rng.Die(r.Dice, secrets), event.AspectKnowledge)
	}
	r.TellCount(ids.BookSecret, r.book.Secret)
	r.dropBookmark()
	switch r.book.Secret {
	case secretBlank:
		r.blank()
	case secretDaggers:
		rng.Discard(r.Dice, 4)
		daggers := act.New[event.Grant](ids.BookHollowDaggers)
		daggers.Plus, daggers.Extra = rng.Die(r.Dice, 4)+1, rng.Roll(r.Dice, 2, 3)
		r.yield(daggers)
	case secretWand:
		r.yield(act.New[event.Grant](ids.BookHollowWand))
	case secretBook:
		r.yield(act.New[event.Grant](ids.BookHollowBook))
	}
	return ids.BookSecret
}

// yield gives up what a hollow book hides.
func (r reading) yield(grant event.Grant) {
	act.Send(r.Act, grant)
	r.UseUp()
}
