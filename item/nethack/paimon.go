package nethack

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/spellbook"
)

// Lends reports whether the hero can cast a book's spell without knowing it and without wearing the book
// out. That is so while the book is wielded by a hero who has bound the spirit [item.Paimon]. It is false
// unless [rules.BookVariants.Warded] is set.
func Lends(s *item.Scene, b *spellbook.Book) bool {
	return act.CheckQuestion(s) == nil && b.Validate(s.Rules) == nil && shared.Lends(s, b)
}

// Seal draws the seal of the spirit [item.Paimon] around a book, which goes blank. The game then binds her
// to the hero. The book must have a spell. Seal needs [rules.BookVariants.Warded].
func Seal(s *item.Scene, b *spellbook.Book) error {
	return act.Do(s, b, func(a act.Act) {
		if _, err := shared.SpellRow(s.Rules, b.Kind); !a.Refuse(err) && !a.Lacks(s.Rules.Books.Warded, "seals") {
			seam.Books.Blank(a)
		}
	})
}
