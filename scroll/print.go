package scroll

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString returns the stack as a Go expression without its zero fields, for the verb %#v.
func (c *Scroll) GoString() string { return literal.Of(c) }
