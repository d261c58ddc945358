package spellbook

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString implements [fmt.GoStringer], and leaves out zero fields.
func (b *Book) GoString() string { return literal.Of(b) }
