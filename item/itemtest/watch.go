package itemtest

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

const (
	impossibleAnswer fault = "gives an impossible answer"
	invalidItem      fault = "leaves an item invalid"
)

// No rule puts one question to a sensible player this often, and no game nests this deep.
const (
	mostRepeats = 30
	mostDepth   = 30
)

// replies are the fields of events that a host may set.
var replies = rules.Set[string]{
	"Damage.Killed", "Teleport.Far", "Summon.Noticed", "Terrain.Changed", "Special.Obvious",
	"Confirm.Yes", "PickPoint.Point", "PickLevel.Level", "PickItems.Picked", "PickOne.Choice", "Text.Answer",
	"Text.Escaped", "OfferName.Name", "Fits.OK", "Find.Found", "Species.Matches",
	"PickDirection.Direction", "PickDirection.Slope", "Affect.Killed", "Belongings.Affected",
}

// Handle passes an event on to the game's host, and looks at what that has made of it.
func (t *trial) Handle(e item.Event) {
	if t.endless(e) {
		return
	}
	t.events++
	t.depth++
	defer func() { t.depth-- }()
	defer t.catch(e)

	sent := reflect.ValueOf(table.Copy(e)).Elem()
	if it := e.Note().Item; it != nil {
		defer t.watchItem(e, it)()
	}
	t.host.Handle(e)
	t.checkFields(e, sent)
	t.checkReply(e)
	if s := t.world.Scene; !t.faulty {
		if err := cmp.Or(s.Hero.Validate(), s.Memory.Validate(s.Rules)); err != nil {
			t.blame(e, "leaves the hero or the memory invalid", err)
		}
	}
}

// endless reports, and breaks off, a question or a chain of calls that would go on for ever.
func (t *trial) endless(e item.Event) bool {
	if t.depth == mostDepth {
		t.blame(e, "calls back into the library without end", nil)
		t.host = item.HostFunc(func(item.Event) {})
		return true
	}
	prompt, ok := e.(item.Prompt)
	if !ok {
		return false
	}
	if t.asked[*e.Note()]++; t.asked[*e.Note()] <= mostRepeats {
		return false
	}
	t.blame(e, "never gives an answer that ends the question", nil)
	prompt.Decline()
	return true
}

// watchItem notes the state of an event's item, and returns the check for after the event.
func (t *trial) watchItem(e item.Event, it item.Item) (check func()) {
	state, events := it.Common(), t.events
	isListed := func() bool {
		return slices.ContainsFunc(listed(t.world.Scene), func(other item.Item) bool { return other.Common().Ref == state.Ref })
	}
	if _, gain := e.(*event.Gain); gain {
		t.gained = append(t.gained, it)
	}
	_, loss := e.(*event.Lose)
	left, wasListed := state.Quantity(), loss && isListed()
	return func() {
		calledBack := t.events > events
		switch err := it.Validate(t.world.Scene.Rules); {
		case left == 0 && !state.Gone:
			t.blame(e, "brings back an item that is gone", nil)
		case loss && !calledBack && state.Quantity() < left:
			t.blame(e, "takes the loss off the stack a second time", nil)
		case wasListed && !state.Gone && !isListed():
			t.blame(e, "drops a stack of which some is left", nil)
		case err != nil && !t.faulty:
			t.blame(e, invalidItem, err)
		}
	}
}

// checkFields reports any field but a reply that differs from what was sent, and restores it.
func (t *trial) checkFields(e item.Event, sent reflect.Value) {
	for i := range sent.NumField() {
		field, value, was := sent.Type().Field(i), reflect.ValueOf(e).Elem().Field(i), sent.Field(i)
		if !replies.Has(sent.Type().Name()+"."+field.Name) && !reflect.DeepEqual(value.Interface(), was.Interface()) {
			value.Set(was)
			t.blame(e, fault("writes to "+field.Name+", which is no reply"), nil)
		}
	}
}

func (t *trial) checkReply(e item.Event) {
	switch e := e.(type) {
	case item.Prompt:
		if err := e.Validate(); err != nil {
			t.blame(e, impossibleAnswer, err)
		}
	case *event.Species:
		if slices.ContainsFunc(e.Matches, func(b event.Breed) bool { return b.Name == "" }) {
			t.blame(e, "gives a species without a name", nil)
		}
	}
}

// catch, when deferred, reports a panic and the line that raised it.
func (t *trial) catch(e item.Event) {
	value := recover()
	if value == nil {
		return
	}
	stack := make([]uintptr, 16)
	frames := runtime.CallersFrames(stack[:runtime.Callers(2, stack)])
	frame, more := frames.Next()
	for more && (strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "internal/")) {
		frame, more = frames.Next()
	}
	t.blame(e, "panics", fmt.Errorf("%s:%d: %v", path.Base(frame.File), frame.Line, value))
}
