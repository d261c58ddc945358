package effect

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Scrolls returns what carries out a step of the family "scroll". It is handed in, since package scroll
// imports this one.
type Scrolls func(rules.Effect, item.Beatitude) Invoker

// An Invoker is a scroll.Invocation.
type Invoker interface {
	Invoke(*item.Scene) (obvious bool, err error)
}

// Use is the hero's use of the act's item, whose row has a spell. A refusal and backing out of the aim are
// free. Otherwise pay identifies and spends the item, and returns the outcome, and then the effect follows.
func Use(a act.Act, scrolls Scrolls, pay func() notice.ID) item.Result {
	if a.Refuse(act.CheckAll(a.Rules, a.Pack())) {
		return item.Result{}
	}
	e := New(a, Source{About: a.Item.Type(), Item: a.Item, Scrolls: scrolls})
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
