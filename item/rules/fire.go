package rules

// Fire is the switches of the scroll of fire, and of what any fire does to items.
type Fire struct {
	// AimedFactor multiplies the strength of a blessed scroll, which the hero
	// aims: 5. With 0 it is neither aimed nor stronger.
	AimedFactor int `json:"aimedFactor"`

	Destruction Destruction `json:"destruction"`

	// Lights lets fire light the lamps, oil and candles that it reaches.
	Lights bool `json:"lights"`

	// GearWard lets the hero's fire ward protect the pack.
	GearWard bool `json:"gearWard"`

	// Proofing lets a single book or stack of scrolls be fireproof: fire passes over one whose
	// Erosion.Proof is set. It is a house rule, which no built-in game has.
	Proofing bool `json:"proofing,omitempty"`
	// MonsterGearBurns lets a blast scorch a monster's armor.
	MonsterGearBurns bool `json:"monsterGearBurns"`

	// MonstersRead lets a monster read the scroll to stop turning into slime.
	MonstersRead bool `json:"monstersRead"`
}

// Destruction says how much of a pack a fire reaches.
type Destruction string

// How much a fire reaches.
const (
	DestroyLimited Destruction = "limited" // one stack for every 5 points of strength
	DestroyAll     Destruction = "all"
)
