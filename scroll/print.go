package scroll

import "github.com/inkwick/inkwick/internal/engine/literal"

// GoString implements [fmt.GoStringer], and leaves out zero fields.
func (c *Scroll) GoString() string { return literal.Of(c) }
