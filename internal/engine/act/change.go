package act

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Gone reports whether the act's item has been used up or destroyed.
func (a Act) Gone() bool { return a.Item.Common().Gone }

// Change says that the item has changed, in the words of id.
func (a Act) Change(id notice.ID, aspect event.Aspect) { a.ChangeBy(id, aspect, 0) }

// ChangeBy is [Act.Change] for an id that has a number.
func (a Act) ChangeBy(id notice.ID, aspect event.Aspect, n int) {
	if a.Host != nil {
		Send(a, event.Change{Notice: a.Counted(id, n), Aspect: aspect})
	}
}

// Changed says that the item has changed in a way that nobody is told of.
func (a Act) Changed(aspect event.Aspect) {
	if a.Host != nil {
		a.ChangeBy(notice.ItemChanged, aspect, 0)
	}
}

// Set gives a field of the item a value and, if that is news, says so in silence.
func Set[T comparable](a Act, field *T, value T, aspect event.Aspect) {
	if *field != value {
		*field = value
		a.Changed(aspect)
	}
}

// Uncurse lifts the item's curse in silence, and reports whether it had one.
func (a Act) Uncurse() bool {
	state := a.Item.Common()
	cursed := state.Beatitude == item.Cursed
	if cursed {
		Set(a, &state.Beatitude, item.Uncursed, event.AspectBeatitude)
	}
	return cursed
}

// Handle asks the game to do something with gear.
func (a Act) Handle(id notice.ID, op event.Op) { Send(a, event.Handle{Notice: a.Notice(id), Op: op}) }

// Lose takes up to count items off the stack. A bookmark goes with its book.
func (a Act) Lose(id notice.ID, count int) {
	state := a.Item.Common()
	have := state.Quantity()
	switch count = min(count, have); count {
	case 0:
		return
	case have:
		if book, ok := a.Item.(interface{ Bookmarked(*item.Memory) bool }); ok && book.Bookmarked(a.Memory) {
			a.Memory.Study = item.Study{}
		}
		state.Gone = true
	default:
		state.Count = have - count
	}
	if a.Host != nil {
		Send(a, event.Lose{Notice: a.Counted(id, count), Count: count})
	}
}

// Destroy takes the whole stack.
func (a Act) Destroy(id notice.ID) { a.Lose(id, a.Item.Common().Quantity()) }

// UseUp spends one of the stack in silence.
func (a Act) UseUp() { a.Lose(notice.ItemUsedUp, 1) }

// Fee bills a use of the item, if it is unpaid.
func (a Act) Fee(use event.Use) {
	if a.Item.Common().Unpaid {
		Send(a, event.Bill{Notice: a.Notice(notice.UsageFee), Use: use})
	}
}

// MustBuy bills the whole of the item, if it is unpaid, and makes it the hero's.
func (a Act) MustBuy(id notice.ID) {
	if state := a.Item.Common(); state.Unpaid {
		Send(a, event.Bill{Notice: a.Notice(id), Use: event.UsedUp})
		Set(a, &state.Unpaid, false, event.AspectOwner)
	}
}
