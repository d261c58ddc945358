package itemtest

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// An effect is a sort of event that a host should carry out.
type effect struct {
	event reflect.Type

	// field and value tell the sorts of one type apart, as a host's inner switch does. They may be empty.
	field, value string
}

// effectOf returns false for an event that asks for nothing, or that [TestHost] checks already.
func effectOf(e item.Event) (effect, bool) {
	sort := effect{event: reflect.TypeOf(e).Elem()}
	switch e := e.(type) {
	case item.Prompt, *item.Notice, *event.Fits, *event.Species, *event.Lose, *event.Gain, *event.Change, *event.Conduct,
		*event.Exercise, *event.Trail:
		return effect{}, false
	case *event.Afflict:
		sort.field, sort.value = "Status", string(e.Status)
	case *event.Cure:
		sort.field, sort.value = "Status", string(e.Status)
	case *event.Adjust:
		sort.field, sort.value = "Stat", string(e.Stat)
		return sort, e.Stat != event.Practice
	case *event.Affect:
		sort.field, sort.value = "Effect", string(e.Effect)
	case *event.Belongings:
		sort.field, sort.value = "Strike", string(e.Strike)
	case *event.Teleport:
		sort.field, sort.value = "To", string(e.To)
	case *event.Sway:
		sort.field, sort.value = "Mood", string(e.Mood)
	case *event.Terrain:
		sort.field, sort.value = "Change", string(e.Change)
	case *event.Reveal:
		sort.field, sort.value = "What", string(e.What)
	case *event.Forget:
		sort.field, sort.value = "What", string(e.What)
	case *event.Handle:
		sort.field, sort.value = "Op", string(e.Op)
	case *event.Special:
		sort.field, sort.value = "About", string(e.About.Kind)
		if sort.value == "" {
			sort.field, sort.value = "ID", string(e.ID)
		}
	}
	return sort, true
}

// String returns the effect as a Go expression for [Strict.Ignored].
func (f effect) String() string {
	switch {
	case f.value == "":
		return fmt.Sprintf("&%v{}", f.event)
	case f.field == "About":
		return fmt.Sprintf("&%v{Notice: item.Notice{About: item.Type{Kind: %q}}}", f.event, f.value)
	case f.field == "ID":
		return fmt.Sprintf("&%v{Notice: item.Notice{ID: %q}}", f.event, f.value)
	}
	return fmt.Sprintf("&%v{%s: %q}", f.event, f.field, f.value)
}

// among reports whether a list has the effect, or its whole type.
func (f effect) among(events []item.Event) bool {
	return slices.ContainsFunc(events, func(e item.Event) bool {
		if reflect.TypeOf(e) != reflect.PointerTo(f.event) || reflect.ValueOf(e).IsNil() {
			return false
		}
		listed, _ := effectOf(e)
		return listed == f || listed.value == ""
	})
}

// groundwork returns events that give an effect something to change, such as a wound before a healing.
func groundwork(s *item.Scene, e item.Event) (before []item.Event) {
	n := *e.Note()
	switch e := e.(type) {
	case *event.Heal:
		return []item.Event{&event.Damage{Notice: n, HP: 1, Type: event.RockDamage}}
	case *event.Cure:
		return []item.Event{&event.Afflict{Notice: n, Status: e.Status, Turns: 10}}
	case *event.Sway:
		if e.Mood == event.Awake || e.Mood == event.Hostile {
			return []item.Event{&event.Afflict{Notice: n, Status: item.Asleep, Turns: 10}}
		}
	case *event.Noise:
		for _, m := range monstersOf(s) {
			n.Who = m.Who()
			before = append(before, &event.Afflict{Notice: n, Status: item.Asleep, Turns: 10})
		}
	case *event.Forget:
		return []item.Event{&event.Reveal{Notice: n, What: event.Map}}
	case *event.Terrain:
		opposite := map[event.Alteration]event.Alteration{
			event.Brighten: event.Darken, event.Darken: event.Brighten, event.Drain: event.Flood,
		}
		if change, ok := opposite[e.Change]; ok {
			return []item.Event{&event.Terrain{Notice: n, Change: change, Radius: e.Radius}}
		}
	}
	return before
}
