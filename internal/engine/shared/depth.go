package shared

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// AnyDepth is the depth for an item that is not found on a level, such as a gift.
const AnyDepth = 0

// NoneFound returns the error for a random item of a class that has no kind to choose.
func NoneFound(s *item.Scene, class item.Class) error {
	if s.Place.Depth == AnyDepth {
		return act.Unsupported(s.Rules, fmt.Sprintf("random %ss", class))
	}
	return act.Unsupported(s.Rules, fmt.Sprintf("random %s at depth %d", class, s.Place.Depth))
}
