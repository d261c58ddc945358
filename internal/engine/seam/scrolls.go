package seam

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Scrolls has the effects of package scroll, for a spell's step of the family "scroll".
var Scrolls interface {
	// Aim returns the prompt with which an effect is aimed at a square, if it is. rangeSquared is 0 if any square will
	// do. Otherwise the square must be nearer than that, and fit [notice.QueryCenter].
	Aim(a act.Act, effect rules.Effect, power item.Beatitude) (prompt notice.ID, rangeSquared int)

	// Invoke carries an effect out. If aim is not nil, it is the answer to that prompt.
	Invoke(s *item.Scene, effect rules.Effect, power item.Beatitude, aim *item.Point) error
}
