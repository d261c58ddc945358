package scroll

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
)

// Split takes n scrolls off the stack, which must keep at least one, and returns them as a stack
// with no Ref and no Slot. It sends no event.
func (c *Scroll) Split(n int) (Scroll, error) {
	switch {
	case c == nil:
		return Scroll{}, act.ErrNilItem
	case c.Gone:
		return Scroll{}, act.Gone(c)
	case n < 1 || n >= c.Quantity():
		return Scroll{}, fmt.Errorf("%w: splitting %d off a stack of %d", item.ErrInvalid, n, c.Quantity())
	}
	part := *c
	part.Ref, part.Slot, part.Count = 0, "", n
	c.Count -= n
	return part, nil
}

// Join moves the other stack into this one and marks it Gone, if the hero cannot tell them apart. It sends no
// event. Pack.PickUp in package loot calls it.
//
// The stacks must have the same kind and beatitude, and hold at most [item.MaxCount] together. One may have a name
// that the other lacks. If the hero knows the beatitude of only one, a blind or hallucinating hero cannot join
// them.
func (c *Scroll) Join(s *item.Scene, other *Scroll) (joined bool, err error) {
	if err := act.Check(s, c, other); err != nil {
		return false, err
	}
	if c == other || c.Artifact || other.Quantity() > item.MaxCount-c.Quantity() || !c.alike(s, *other) {
		return false, nil
	}
	markedUp := c.MarkedUp
	shared.Absorb(&c.State, &other.State)
	if s.Rules.Quirks.Has(quirk.JoinKeepsMarkUp) {
		c.MarkedUp = markedUp
	}
	return true, nil
}

// alike reports whether two stacks differ only in what does not matter to the hero.
func (c *Scroll) alike(s *item.Scene, twin Scroll) bool {
	if !s.Rules.Fire.Proofing {
		twin.Erosion.Proof = c.Erosion.Proof
	}
	same := shared.Alike(s, c.Type(), &c.State, twin.State)
	twin.State = c.State
	return same && twin == *c
}
