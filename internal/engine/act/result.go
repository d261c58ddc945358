package act

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// Spent is the result of an action that took the hero's move.
func Spent(outcome notice.ID) item.Result { return item.Result{Outcome: outcome, Time: true} }

// Free is the result of an action that took no time.
func Free(outcome notice.ID) item.Result { return item.Result{Outcome: outcome} }

// Busy is the result of an action that goes on.
func Busy(outcome notice.ID) item.Result {
	return item.Result{Outcome: outcome, Time: true, Busy: true}
}
