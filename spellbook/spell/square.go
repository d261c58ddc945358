package spell

import (
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
)

// A Square is a kind of square on the game's map. A game needs only the kinds that it has, and [Floor]
// and [Wall] are enough.
type Square = item.Square

// These kinds are open.
const (
	Floor   = grid.Floor   // "floor": in a room
	Passage = grid.Passage // "passage": a corridor, or anything else that a spell can cross
	Doorway = grid.Doorway // "doorway": with an open door or none
)

// These kinds stop spells and light.
const (
	Door       = grid.Door     // "door": shut, whether or not it is locked
	Wall       = grid.Wall     // "wall": a ray reaches a monster that is inside it, and then bounces
	Rock       = grid.Rock     // "rock": what lies between rooms
	HardRock   = grid.HardRock // "hard-rock": rock that cannot be dug
	Undiggable = grid.OffMap   // "", the zero value: off the map, so no trail names it
)
