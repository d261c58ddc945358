package notice

// The scroll of fire.
const (
	FireInHandBurns ID = "fire.in-hand/burns" // the scroll burns the confused hero's hands
)

// A blast of fire.
const (
	FireBlast ID = "fire.blast" // show an explosion of strength N around At
)

// What fire does to items.
const (
	FireBoils ID = "fire.destroys/boils" // Lose: N items of the stack boil and burst
)
