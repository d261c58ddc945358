package spell

import "github.com/inkwick/inkwick/item"

// A Square is a kind of square on the game's map. A game needs only the kinds that it has, and [Floor]
// and [Wall] are enough.
type Square = item.Square

// The open kinds.
const (
	Floor   Square = "floor"   // in a room
	Passage Square = "passage" // a corridor, or anything else that a spell can cross
	Doorway Square = "doorway" // with an open door or none
)

// The kinds that stop a beam.
const (
	Door       Square = "door" // shut, whether or not it is locked
	Wall       Square = "wall" // a ray reaches a monster that is inside it, and then bounces
	Rock       Square = "rock" // what lies between rooms
	Undiggable Square = ""     // cannot be dug; return it for a square that is off the map
)

func open(q Square) bool { return q == Floor || q == Passage || q == Doorway }

func solid(q Square) bool { return !open(q) && q != Door }

// impassable reports whether a ray cannot enter the square at all.
func impassable(q Square) bool { return q == Rock || q == Undiggable }
