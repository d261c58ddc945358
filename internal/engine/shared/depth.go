package shared

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// AnyDepth is the depth for an item that is not found on a level, such as a gift.
const AnyDepth = 0

// FoundAt reports whether a depth is within a kind's MinDepth and MaxDepth. Every kind is found at [AnyDepth].
func FoundAt(row *rules.Row, depth int) bool {
	return depth == AnyDepth || (row.MinDepth == 0 || depth >= row.MinDepth) && (row.MaxDepth == 0 || depth <= row.MaxDepth)
}

// FrequencyAt returns a kind's Frequency, or 0 if it is not found at that depth.
func FrequencyAt(row *rules.Row, depth int) int { return act.If(FoundAt(row, depth), row.Frequency, 0) }

// NoneFound returns the error for a random item of a class that has no kind to choose.
func NoneFound(s *item.Scene, class item.Class) error {
	if s.Place.Depth == AnyDepth {
		return act.Unsupported(s.Rules, fmt.Sprintf("random %ss", class))
	}
	return act.Unsupported(s.Rules, fmt.Sprintf("random %s at depth %d", class, s.Place.Depth))
}
