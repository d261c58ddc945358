package scroll

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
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

// Join moves all of the other stack into this one and marks the other Gone, if the two merge for the
// scene's hero. It reports whether they did, and sends no event. Call it when the hero picks a stack up.
//
// Stacks join whenever [Scroll.Merges] says so, and in two more cases:
//
//   - The hero knows the beatitude of only one. That is no obstacle to a role that
//     [rules.SeesBeatitude]. Nor is it to a hero who is neither blind nor hallucinating, unless the
//     ruleset has the quirk "strict-merging".
//   - They are unpaid and only one is marked up, but the kind is identified, so the price is the same.
//
// If [rules.Fire.Proofing] is set, a fireproof stack does not join one that is not. With
// the quirk "join-keeps-mark-up", the stack keeps its own mark-up whatever the other had.
func (c *Scroll) Join(s *item.Scene, other *Scroll) (joined bool, err error) {
	if err := act.Check(s, c, other); err != nil {
		return false, err
	}
	twin := *other
	if comparesBeatitudes(s) {
		twin.Known.Beatitude = c.Known.Beatitude
	}
	if s.Identified(c.Type()) {
		twin.MarkedUp = c.MarkedUp
	}
	if c == other || !c.Merges(&twin) || s.Rules.Fire.Proofing && c.Erosion.Proof != other.Erosion.Proof {
		return false, nil
	}
	markedUp := c.MarkedUp
	shared.Absorb(&c.State, &other.State)
	if s.Rules.Quirks.Has(quirk.JoinKeepsMarkUp) {
		c.MarkedUp = markedUp
	}
	return true, nil
}

// comparesBeatitudes reports whether the hero can tell that two stacks have the same beatitude.
func comparesBeatitudes(s *item.Scene) bool {
	return s.Rules.Role(s.Hero.Role).Has(rules.SeesBeatitude) ||
		!s.Rules.Quirks.Has(quirk.StrictMerging) && !s.Hero.Is.Has(item.Blind) && !s.Hero.Is.Has(item.Hallucinating)
}

// Merges reports whether two different stacks can become one for any hero. [Scroll.Join] also takes
// the hero into account.
//
// The stacks may differ in Ref, Count, Slot and proofing, and in whether their details and proofing
// are known. One may have a name that the other lacks. They may differ in mark-up unless they are
// unpaid. They must be alike in all else, be no artifacts, and hold at most [item.MaxCount] together.
func (c *Scroll) Merges(other *Scroll) bool {
	if c == nil || other == nil || c == other || c.Gone || c.Artifact || other.Quantity() > item.MaxCount-c.Quantity() {
		return false
	}
	twin := *other
	twin.Ref, twin.Count, twin.Slot = c.Ref, c.Count, c.Slot
	twin.Known.Details, twin.Known.Proof, twin.Erosion.Proof = c.Known.Details, c.Known.Proof, c.Erosion.Proof
	if c.Name == "" || twin.Name == "" {
		twin.Name = c.Name
	}
	if !c.Unpaid {
		twin.MarkedUp = c.MarkedUp
	}
	return twin == *c
}

// Merge moves all of the other stack into this one and marks the other Gone. It sends no event, and
// returns an error unless [Scroll.Merges].
//
// The result has the name, the mark-up and the knowledge of beatitude of either stack. It is wielded if
// either was, or else the alternate weapon, or else in the quiver.
func (c *Scroll) Merge(other *Scroll) error {
	if !c.Merges(other) {
		return fmt.Errorf("%w: the stacks do not merge", item.ErrInvalid)
	}
	shared.Absorb(&c.State, &other.State)
	return nil
}
