package identify

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Thing is an item as the player sees it. It needs a class, and also a label, a cover or a Ref.
//
// What the tracker learns about a label or cover holds for every item that has it. Any other thing stands
// alone: a lamp, blank paper, or a scroll that the hero has not seen. The tracker tells such things apart
// by their Ref, and [Tracker.Add] refuses one whose Ref is 0.
type Thing struct {
	// Class is item.Book, item.Scroll, item.Lamp, item.Marker or a class of the game's own.
	Class item.Class `json:"class"`

	// Look is the item's label, cover or other appearance. It is empty if the hero has not seen the item.
	// Letter case and spacing do not matter.
	Look rules.Look `json:"look,omitempty"`

	// Kind is set if the hero has identified it.
	Kind item.Kind `json:"kind,omitempty"`

	// Ref is your game's handle for the item. It makes evidence that is given twice count once. If a lamp turns
	// into another kind, give it a new Ref, unless the cause was Rubbed.
	Ref item.Ref `json:"ref,omitempty"`

	// Count is the size of the stack. 0 means 1.
	Count int `json:"count,omitempty"`

	// Beatitude says whether the item is blessed or cursed. It counts only if HasBeatitude is set.
	Beatitude    item.Beatitude `json:"beatitude,omitempty"`
	HasBeatitude bool           `json:"hasBeatitude,omitempty"`

	// Material and Erosion are what the item's name shows of them. They matter only where rules.Prices
	// makes them change a price. If Material is empty, the tracker allows for every material, and for
	// any erosion too unless some is given.
	Material rules.Material `json:"material,omitempty"`
	Erosion  item.Erosion   `json:"erosion,omitzero"`
}

// ThingOf returns as much of an item as the hero knows. It changes nothing. If the item is nil or the scene
// is incomplete, it returns a zero Thing, which a tracker refuses.
func ThingOf(s *item.Scene, it item.Item) Thing {
	if s == nil || s.Rules == nil || s.Memory == nil || act.IsNil(it) {
		return Thing{}
	}
	t, state := it.Type(), it.Common()
	thing, look := Thing{Class: t.Class, Ref: state.Ref, Count: state.Count}, s.Look(t)
	if state.Known.Look || t.Class == item.Lamp {
		thing.Look = look
	}
	if (state.Known.Look || look == "") && s.Identified(t) {
		thing.Kind = t.Kind
	}
	if state.Known.Beatitude {
		thing.Beatitude, thing.HasBeatitude = state.Beatitude, true
	}
	thing.Material, thing.Erosion = visibleMake(s.Rules, it)
	return thing
}

// String returns the class with the look or kind, as in `scroll "KIRJE"`.
func (t Thing) String() string {
	switch {
	case t.Look != "":
		return fmt.Sprintf("%s %q", t.Class, t.Look)
	case t.Kind != "":
		return t.Class.Of(t.Kind).String()
	}
	return "unseen " + string(t.Class)
}
