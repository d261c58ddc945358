package item

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString implements [fmt.GoStringer], and leaves out zero fields. A type that embeds a Gear needs its own, to
// show its other fields.
func (g *Gear) GoString() string { return literal.Of(g) }

// GoString implements [fmt.GoStringer], and leaves out zero fields.
func (h Hero) GoString() string { return literal.Of(h) }

// GoString implements [fmt.GoStringer], and leaves out zero fields.
func (m Monster) GoString() string { return literal.Of(m) }
