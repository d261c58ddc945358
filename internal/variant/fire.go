package variant

// Destruction says how many stacks of a pack a fire can harm.
type Destruction string

// How much a fire reaches.
const (
	DestroyLimited Destruction = "limited" // one stack for every 5 points of the fire's strength
	DestroyAll     Destruction = "all"     // every stack
)
