package rules

// Fire holds the settings for the scroll of fire, and for what any fire does to items.
type Fire struct {
	// AimedFactor multiplies the damage of a blessed scroll of fire, by default by 5, and lets the hero aim it. 0
	// does neither.
	AimedFactor int `json:"aimedFactor"`

	// Lights lets a fire light the lamps, oil and candles that it reaches.
	Lights bool `json:"lights"`

	// Proofing lets Erosion.Proof protect a single book or stack of scrolls. No built-in game has it.
	Proofing bool `json:"proofing,omitempty"`

	FireVariants
}
