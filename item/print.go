package item

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString returns the gear as a Go expression without its zero fields. The verb %#v prints that, so a
// failing test shows a pack's items and not their addresses. A type that embeds a Gear inherits the
// method, and should define its own to show its other fields.
func (g *Gear) GoString() string { return literal.Of(g) }

// GoString returns the hero as a Go expression without its zero fields, for the verb %#v.
func (h Hero) GoString() string { return literal.Of(h) }

// GoString returns the monster as a Go expression without its zero fields, for the verb %#v.
func (m Monster) GoString() string { return literal.Of(m) }
