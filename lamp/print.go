package lamp

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString implements [fmt.GoStringer], and leaves out zero fields. A type that embeds a Lamp needs its own, to
// show its other fields.
func (l *Lamp) GoString() string { return literal.Of(l) }
