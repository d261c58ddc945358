package spellbook

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString returns the book as a Go expression without its zero fields, for the verb %#v.
func (b *Book) GoString() string { return literal.Of(b) }
