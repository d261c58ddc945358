package rules

// Fire holds the settings for the scroll of fire, and for what any fire does to items.
type Fire struct {
	// AimedFactor multiplies the strength of a blessed scroll of fire, which the hero may aim. It is 5 in
	// NetHack 5.0.0. With 0, that scroll cannot be aimed and is no stronger than another.
	AimedFactor int `json:"aimedFactor"`

	Destruction Destruction `json:"destruction"`

	// Lights lets a fire light the lamps, oil and candles that it reaches.
	Lights bool `json:"lights"`

	// GearWard lets the hero's equipment shield the pack from fire, with the chance in item.Hero.FireWard.
	GearWard bool `json:"gearWard"`

	// Proofing lets a single book or stack of scrolls be fireproof. Fire does not harm one whose
	// Erosion.Proof is set. This is a house rule, which no built-in game has.
	Proofing bool `json:"proofing,omitempty"`
	// MonsterGearBurns lets a blast scorch a monster's armor.
	MonsterGearBurns bool `json:"monsterGearBurns"`

	// MonstersRead lets a monster that is turning into slime read a scroll of fire to cure itself.
	MonstersRead bool `json:"monstersRead"`
}

// Destruction says how many stacks of a pack a fire can harm.
type Destruction string

// How much a fire reaches.
const (
	DestroyLimited Destruction = "limited" // one stack for every 5 points of the fire's strength
	DestroyAll     Destruction = "all"     // every stack
)
