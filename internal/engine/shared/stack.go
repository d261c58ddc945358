package shared

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Absorb moves all of one stack into another that is like it, and marks the first Gone.
func Absorb(into, from *item.State) {
	into.Count = into.Quantity() + from.Quantity()
	into.Name = cmp.Or(into.Name, from.Name)
	into.MarkedUp = into.MarkedUp || from.MarkedUp
	into.Known.Beatitude = into.Known.Beatitude || from.Known.Beatitude
	for _, slot := range [...]item.Slot{item.Wielded, item.Alternate, item.Quiver} {
		if into.Slot == slot || from.Slot == slot {
			into.Slot = slot
			break
		}
	}
	from.Gone = true
}

// Alike reports whether the state of a stack of a type differs from another only in what does not matter to
// the hero.
func Alike(s *item.Scene, t item.Type, stack *item.State, twin item.State) bool {
	twin.Ref, twin.Count, twin.Slot = stack.Ref, stack.Count, stack.Slot
	twin.Known.Details, twin.Known.Proof = stack.Known.Details, stack.Known.Proof
	if stack.Name == "" || twin.Name == "" {
		twin.Name = stack.Name
	}
	if !stack.Unpaid || s.Identified(t) { // a mark-up then makes no difference to a price that is owed
		twin.MarkedUp = stack.MarkedUp
	}
	if ComparesBeatitudes(s, t.Class) {
		twin.Known.Beatitude = stack.Known.Beatitude
	}
	return twin == *stack
}

// ComparesBeatitudes reports whether the hero can tell that two stacks have the same beatitude.
func ComparesBeatitudes(s *item.Scene, class item.Class) bool {
	return !s.Rules.HasBeatitudes(class) || s.Rules.Role(s.Hero.Role).Has(rules.SeesBeatitude) ||
		!s.Rules.Quirks.Has(quirk.StrictMerging) && !s.Hero.Is.Has(item.Blind) && !s.Hero.Is.Has(item.Hallucinating)
}
