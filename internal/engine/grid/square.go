// Package grid is the geometry of the game's map: the kinds of square, and straight lines across them.
package grid

import "github.com/inkwick/inkwick/item"

// The kinds of square. Package spell exports and explains them.
const (
	Floor    item.Square = "floor"
	Passage  item.Square = "passage"
	Doorway  item.Square = "doorway"
	Door     item.Square = "door"
	Wall     item.Square = "wall"
	Rock     item.Square = "rock"
	HardRock item.Square = "hard-rock"
	OffMap   item.Square = ""
)

// A Map returns the kind of any square, as [item.Scene.Square] does.
type Map = func(item.Point) item.Square

// Open reports whether creatures, spells and light can cross a square.
func Open(q item.Square) bool { return q == Floor || q == Passage || q == Doorway }

// Known reports whether a square is one of the kinds.
func Known(q item.Square) bool {
	return Open(q) || q == Door || q == Wall || q == Rock || q == HardRock || q == OffMap
}
