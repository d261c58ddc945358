package marker

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString returns the marker as a Go expression without its zero fields, for the verb %#v.
func (m *Marker) GoString() string { return literal.Of(m) }
