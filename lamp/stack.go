package lamp

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Join moves all of the other stack into this one and marks the other Gone, if the two merge. It
// reports whether they did, and sends no event. Call it when the hero picks a light up.
//
// Only a kind that [rules.Stacks] merges. A stack has at most one light that is lit or partly burned,
// so one of the two must be all new. They must be alike in all else but Ref, Slot and mark-up.
func (l *Lamp) Join(s *item.Scene, other *Lamp) (joined bool, err error) {
	if err := act.Check(s, l, other); err != nil {
		return false, err
	}
	row := shared.Light(&s.Rules.Lamps, l.Kind)
	unused := func(l *Lamp) bool { return !l.Lit && l.Fuel == row.NewFuel.Base }
	twin := *other
	twin.Ref, twin.Count, twin.Slot, twin.MarkedUp, twin.Fuel, twin.Lit = l.Ref, l.Count, l.Slot, l.MarkedUp, l.Fuel, l.Lit
	if !s.Rules.HasBeatitudes(item.Lamp) {
		twin.Known.Beatitude = l.Known.Beatitude // there is nothing to know
	}
	if l == other || twin != *l || !row.Traits.Has(rules.Stacks) || l.Artifact || !unused(l) && !unused(other) ||
		other.Quantity() > item.MaxCount-l.Quantity() {
		return false, nil
	}
	if unused(l) {
		l.Fuel, l.Lit = other.Fuel, other.Lit
	}
	shared.Absorb(&l.State, &other.State)
	return true, nil
}

// Split takes n lights off a stack, which must keep at least one. It returns them as a stack of new,
// unlit ones with no Ref and no Slot, and sends no event. The one in use stays behind.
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
