package item

import (
	"math"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/flow"
)

// Timers holds one creature's conditions, each with the number of turns that it has left. A condition
// with no time limit has [Forever]. A game keeps a Timers for the hero and one for each monster, and
// may put conditions of its own into them.
//
// Pass events to [Timers.Apply], call [Timers.Tick] once a turn, and set [Hero.Is] or [Monster.Is]
// from [Timers.Conditions]. To end a condition yourself, delete it from the map.
//
// The zero value has no conditions and is ready to use. Timers is plain data, which goes through
// encoding/json and encoding/gob.
type Timers map[Condition]int

// A TimerEvent is an event that gives or ends a condition. [Timers.Apply] carries it out.
type TimerEvent interface {
	Event

	// ApplyTo changes the timers of the creature that the event is about.
	ApplyTo(t *Timers)
}

// Apply carries out an event.Afflict or an event.Cure, and ignores any other event. It does not look
// at whom the event concerns, so call it on the timers of the event's Who.
//
// A game's own event takes part if it is a [TimerEvent], as those two are.
func (t *Timers) Apply(e Event) {
	if e, ok := e.(TimerEvent); ok && !flow.IsNil(e) {
		e.ApplyTo(t)
	}
}

// Add gives the creature a condition for a number of turns, on top of any that it has left. With
// [Forever] it has no time limit. Adding turns to a condition that has no limit changes nothing. So does
// adding 0, or any other negative number.
func (t *Timers) Add(c Condition, turns int) {
	if turns <= 0 && turns != Forever {
		return
	}
	if *t == nil {
		*t = Timers{}
	}
	if left := (*t)[c]; left < 0 || turns == Forever {
		(*t)[c] = Forever
	} else {
		(*t)[c] = left + min(turns, math.MaxInt-left)
	}
}

// Has reports whether the creature has the condition.
func (t Timers) Has(c Condition) bool { return t[c] != 0 }

// Conditions returns the creature's conditions in a new set, in alphabetical order.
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

// Tick lets a number of turns pass. It removes the conditions whose time is up, and returns them in
// alphabetical order, so that the game can tell the player. With 0 turns or fewer it does nothing.
// [CanLand] ends in silence together with [Levitating].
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
		delete(t, CanLand)
	}
	slices.Sort(ended)
	return ended
}
