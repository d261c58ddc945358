package identify

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Thing is an item as the player sees it. It needs a class, and a label, a cover or a Ref.
//
// What is learnt of a label or cover holds for all that have it. Any other thing, such as a
// lamp, blank paper or a scroll that has not been seen, stands alone. It is told from others by its
// Ref, and [Tracker.Add] refuses it if that is 0.
type Thing struct {
	// Class is [item.Book], [item.Scroll], [item.Lamp] or [item.Marker].
	Class item.Class `json:"class"`

	// Look is empty if the item has not been seen. Letter case and spacing do not matter.
	Look rules.Look `json:"look,omitempty"`

	// Kind is set if the hero has identified it.
	Kind item.Kind `json:"kind,omitempty"`

	// Ref is the game's handle, by which evidence that is given twice counts once. A lamp that
	// turns into another kind, other than by [Rubbed], needs a new one.
	Ref item.Ref `json:"ref,omitempty"`

	// Count is the size of the stack; 0 means 1.
	Count int `json:"count,omitempty"`

	// Beatitude counts only if HasBeatitude is set.
	Beatitude    item.Beatitude `json:"beatitude,omitempty"`
	HasBeatitude bool           `json:"hasBeatitude,omitempty"`

	// Material and Erosion are what the item's name shows of them. They matter only where [rules.Prices]
	// makes them change a price. If Material is empty, the tracker allows for every material, and for
	// any erosion too unless some is given.
	Material rules.Material `json:"material,omitempty"`
	Erosion  item.Erosion   `json:"erosion,omitzero"`
}

// ThingOf returns as much of an item as the hero knows, and changes nothing. If the scene or
// the item is unfit, so is the result, which a tracker then refuses.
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
