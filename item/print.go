package item

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString leaves out zero fields. A type that embeds a Gear needs its own.
func (g *Gear) GoString() string { return literal.Of(g) }

// GoString leaves out zero fields.
func (h Hero) GoString() string { return literal.Of(h) }

// GoString leaves out zero fields.
func (m Monster) GoString() string { return literal.Of(m) }
