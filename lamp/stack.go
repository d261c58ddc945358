package lamp

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Join moves the other stack into this one and marks it Gone, if the hero cannot tell them apart. The kind must
// have the trait [rules.Stacks], and one of the stacks must be unused. It sends no event. Pack.PickUp in package
// loot calls it.
func (l *Lamp) Join(s *item.Scene, other *Lamp) (joined bool, err error) {
	if err := act.Check(s, l, other); err != nil {
		return false, err
	}
	row := shared.Light(&s.Rules.Lamps, l.Kind)
	unused := func(l *Lamp) bool { return !l.Lit && l.Fuel == row.NewFuel.Base }
	if l == other || !row.Traits.Has(rules.Stacks) || l.Artifact || !l.alike(s, *other) || !unused(l) && !unused(other) ||
		other.Quantity() > item.MaxCount-l.Quantity() {
		return false, nil
	}
	if unused(l) {
		l.Fuel, l.Lit = other.Fuel, other.Lit
	}
	shared.Absorb(&l.State, &other.State)
	l.Known.Look = l.Known.Look || other.Known.Look
	l.Known.Details = l.Known.Details || other.Known.Details
	l.Known.Proof = l.Known.Proof || other.Known.Proof
	return true, nil
}

// alike reports whether two stacks differ only in their flames, and in what does not matter to the hero.
func (l *Lamp) alike(s *item.Scene, twin Lamp) bool {
	if shared.Light(&s.Rules.Lamps, l.Kind).Look == "" { // seeing such a light tells the hero nothing
		twin.Known.Look = l.Known.Look
	}
	same := shared.Alike(s, l.Type(), &l.State, twin.State)
	twin.State, twin.Fuel, twin.Lit = l.State, l.Fuel, l.Lit
	return same && twin == *l
}

// Split takes n unused lights off a stack, which must keep at least one, and returns them with no Ref and no Slot.
// It sends no event.
func (l *Lamp) Split(s *item.Scene, n int) (Lamp, error) {
	if err := act.Check(s, l); err != nil {
		return Lamp{}, err
	}
	if n < 1 || n >= l.Quantity() {
		return Lamp{}, fmt.Errorf("%w: splitting %d off a stack of %d", item.ErrInvalid, n, l.Quantity())
	}
	part := *l
	part.Ref, part.Slot, part.Count = 0, "", n
	part.Fuel, part.Lit = shared.Light(&s.Rules.Lamps, l.Kind).NewFuel.Base, false
	l.Count -= n
	return part, nil
}
