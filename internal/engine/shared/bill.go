package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Fee bills a use of the item, if it is unpaid.
func Fee(a act.Act, use event.Use) {
	if a.Item.Common().Unpaid {
		bill := act.New[event.Bill](ids.UsageFee)
		bill.Use = use
		act.Send(a, bill)
	}
}

// MustBuy bills the whole of the item, if it is unpaid, and makes it the hero's.
func MustBuy(a act.Act, id notice.ID) {
	if state := a.Item.Common(); state.Unpaid {
		act.Send(a, act.New[event.Bill](id))
		act.Set(a, &state.Unpaid, false, event.AspectOwner)
	}
}

// Credit returns the credit that a shopkeeper without gold gives in place of an offer.
func Credit(offer int) int { return max(int(int64(offer)*9/10), 1) }
