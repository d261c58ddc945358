package scroll

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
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

// Merges reports whether two different stacks can become one: they are alike in all but Ref, Count,
// Slot and mark-up, are no artifacts, and together are at most [item.MaxCount].
func (c *Scroll) Merges(other *Scroll) bool {
	if c == nil || other == nil || c == other || c.Gone || c.Artifact || other.Quantity() > item.MaxCount-c.Quantity() {
		return false
	}
	twin := *other
	twin.Ref, twin.Count, twin.Slot, twin.MarkedUp = c.Ref, c.Count, c.Slot, c.MarkedUp
	return twin == *c
}

// Merge moves all of the other stack into this one and marks it Gone. The result is marked up if
// either was. It sends no event, and is an error unless [Scroll.Merges].
func (c *Scroll) Merge(other *Scroll) error {
	if !c.Merges(other) {
		return fmt.Errorf("%w: the stacks do not merge", item.ErrInvalid)
	}
	c.Count, c.MarkedUp = c.Quantity()+other.Quantity(), c.MarkedUp || other.MarkedUp
	other.Gone = true
	return nil
}
