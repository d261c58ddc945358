package variant

// A Lapse is what trying a forgotten spell does. Each confuses or stuns the hero for a few turns.
type Lapse string

// The lapses.
const (
	LapseDrains  Lapse = "draining" // it takes the move and some energy
	LapseSlow    Lapse = "slow"     // it takes the move
	LapseInstant Lapse = "instant"  // it is free, and its turns replace the hero's timers
)

// A Toll is how the Amulet takes energy. The amount is a die with twice as many sides as the spell's cost.
type Toll string

// The tolls.
const (
	TollDrains     Toll = "drain"     // it is lost first, even if too little is then left for the spell
	TollSurcharges Toll = "surcharge" // it is added to the cost
)
