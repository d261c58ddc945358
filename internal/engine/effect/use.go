package effect

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// Use is the hero's use of the act's item, whose row has a spell. A refusal and backing out of the aim are
// free. Otherwise pay identifies and spends the item, and returns the outcome, and then the effect follows.
func Use(a act.Act, pay func() notice.ID) item.Result {
	if a.Refuse(act.CheckAll(a.Rules, a.Pack())) {
		return item.Result{}
	}
	e := New(a, Source{About: a.Item.Type(), Item: a.Item})
	if e == nil {
		return item.Result{}
	}
	if refusal := e.Refusal(); refusal != "" {
		return act.Free(refusal)
	}
	if backedOut := e.Aim(); backedOut != "" {
		return act.Free(backedOut)
	}
	if a.Gone() { // the host has done away with it at the prompt
		return act.Free(notice.AskTarget)
	}
	outcome := pay()
	e.Run()
	return act.Spent(outcome)
}
