package lamp

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString returns the lamp as a Go expression without its zero fields. The verb %#v prints that, so a
// failing test shows a pack's items and not their addresses. A type that embeds a Lamp inherits the
// method, and should define its own to show its other fields.
func (l *Lamp) GoString() string { return literal.Of(l) }
