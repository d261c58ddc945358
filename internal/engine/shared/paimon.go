package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// This file has what dNetHack's spirit Paimon does for a hero who has bound her.

func hasPaimon(s *item.Scene) bool { return s.Rules.Books.Warded && s.Hero.Is.Has(item.Paimon) }

// Lends reports whether an item is a wielded book whose spell Paimon lends to the hero.
func Lends(s *item.Scene, it item.Item) bool {
	if state := it.Common(); !hasPaimon(s) || state.Gone || state.Slot != item.Wielded || it.Type().Class != item.Book {
		return false
	}
	row := s.Rules.Books.Find(it.Type().Kind)
	return row != nil && row.Use == rules.SpellBook
}

// Mispronounce tells that a confused hero gets a scroll's words wrong, which drives Paimon away.
func Mispronounce(a act.Act) {
	a.Tell(ids.ScrollConfused)
	if hasPaimon(a.Scene) && !a.Is(item.Hallucinating) {
		a.Cure(ids.ScrollUnbind)
	}
}
