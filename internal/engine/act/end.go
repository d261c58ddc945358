package act

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// An End is an [item.Result] that has made nothing, which is small enough to pass in registers.
type End struct {
	Outcome    notice.ID
	Time, Busy bool
}

// Result returns the public form.
func (e End) Result() item.Result { return item.Result{Outcome: e.Outcome, Time: e.Time, Busy: e.Busy} }

// Spent is the end of an action that took the hero's move.
func Spent(outcome notice.ID) End { return End{Outcome: outcome, Time: true} }

// Free is the end of an action that took no time.
func Free(outcome notice.ID) End { return End{Outcome: outcome} }

// Busy is the end of an action that goes on.
func Busy(outcome notice.ID) End { return End{Outcome: outcome, Time: true, Busy: true} }
