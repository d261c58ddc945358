package act

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Gone reports whether the act's item has been used up or destroyed.
func (a Act) Gone() bool { return a.Item.Common().Gone }

// Change says that the item has changed, in the words of id.
func (a Act) Change(id notice.ID) { a.ChangeBy(id, 0) }

// ChangeBy is [Act.Change] for an id that has a number.
func (a Act) ChangeBy(id notice.ID, n int) {
	e := New[event.Change](id)
	e.N = n
	Send(a, e)
}

// Changed says that the item has changed in a way that nobody is told of.
func (a Act) Changed(aspect event.Aspect) {
	e := New[event.Change](ids.ItemChanged)
	e.Aspect = aspect
	Send(a, e)
}

// Set gives a field of the item a value and, if that is news, says so in silence.
func Set[T comparable](a Act, field *T, value T, aspect event.Aspect) {
	if *field != value {
		*field = value
		a.Changed(aspect)
	}
}

// Handle asks the game to do something with gear.
func (a Act) Handle(id notice.ID) { Send(a, New[event.Handle](id)) }

// Lose takes up to count items off the stack. A bookmark goes with its book.
func (a Act) Lose(id notice.ID, count int) {
	state := a.Item.Common()
	have := state.Quantity()
	switch count = min(count, have); count {
	case 0:
		return
	case have:
		if book, ok := a.Item.(item.Studiable); ok && book.Bookmarked(a.Memory) {
			a.Memory.Study = item.Study{}
		}
		state.Gone = true
		a.relist()
	default:
		state.Count = have - count
	}
	e := New[event.Lose](id)
	e.N, e.Count = count, count
	Send(a, e)
}

// relist asks the game for the hero's pack, if that held the act's item. A loot.Pack then drops what is gone,
// before the host can draw it.
func (a Act) relist() {
	if a.view.where == item.HeroPack && a.Scene.Pack != nil {
		a.Scene.Pack(nil)
	}
}

// Destroy takes the whole stack.
func (a Act) Destroy(id notice.ID) { a.Lose(id, a.Item.Common().Quantity()) }

// UseUp spends one of the stack in silence.
func (a Act) UseUp() { a.Lose(ids.ItemUsedUp, 1) }
