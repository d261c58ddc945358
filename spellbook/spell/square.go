package spell

// A Square is a kind of square on the game's map. A game needs only the kinds that it has, and [Floor]
// and [Wall] are enough.
type Square string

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

func (q Square) open() bool { return q == Floor || q == Passage || q == Doorway }

func (q Square) solid() bool { return !q.open() && q != Door }

// impassable reports whether a ray cannot enter the square at all.
func (q Square) impassable() bool { return q == Rock || q == Undiggable }
