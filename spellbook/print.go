package spellbook

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString returns the book as a Go expression without its zero fields. The verb %#v prints that, so a
// failing test shows a pack's items and not their addresses. A type that embeds a Book inherits the
// method, and should define its own to show its other fields.
func (b *Book) GoString() string { return literal.Of(b) }
