package item

import (
	"math"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/internal/spelling"
)

// Timers holds one creature's conditions, each with the turns that it has left, or [Forever]. It is plain data, and
// the zero value is ready to use. Its methods take a condition in any letter case.
//
// Pass events to [Timers.Apply], call [Timers.Tick] once a turn, and set [Hero.Is] or [Monster.Is] from
// [Timers.Conditions]. To end a condition yourself, delete it from the map.
type Timers map[Condition]int

// A TimerEvent is an event that gives or ends a condition.
type TimerEvent interface {
	Event

	ApplyTo(t *Timers)
}

// Apply carries out a [TimerEvent], and ignores any other event. Call it on the timers of the event's Who.
func (t *Timers) Apply(e Event) {
	if e, ok := e.(TimerEvent); ok && !flow.IsNil(e) {
		e.ApplyTo(t)
	}
}

// Add adds turns to a condition, or with [Forever] lifts its time limit. It does nothing for 0 or any other
// negative number, or if the condition has no limit.
func (t *Timers) Add(c Condition, turns int) {
	if turns <= 0 && turns != Forever {
		return
	}
	if *t == nil {
		*t = Timers{}
	}
	c = spelling.Key(*t, c)
	if left := (*t)[c]; left < 0 || turns == Forever {
		(*t)[c] = Forever
	} else {
		(*t)[c] = left + min(turns, math.MaxInt-left)
	}
}

// Has reports whether the creature has the condition.
func (t Timers) Has(c Condition) bool { return spelling.Lookup(t, c) != 0 }

// Conditions returns the conditions in a new set, in alphabetical order.
func (t Timers) Conditions() Conditions {
	var all Conditions
	for c := range t {
		if t.Has(c) {
			all = append(all, c)
		}
	}
	slices.Sort(all)
	return all
}

// Tick lets turns pass. It removes the conditions whose time is up, and returns them in alphabetical order.
// [CanLand] ends in silence with [Levitating].
func (t Timers) Tick(turns int) (ended Conditions) {
	for c, left := range t {
		switch {
		case left <= 0 || turns <= 0:
		case left > turns:
			t[c] = left - turns
		default:
			delete(t, c)
			ended = append(ended, c)
		}
	}
	if ended.Has(Levitating) {
		delete(t, spelling.Key(t, CanLand))
	}
	slices.Sort(ended)
	return ended
}
