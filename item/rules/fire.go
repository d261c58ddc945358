package rules

// Fire holds the settings for the scroll of fire, and for what any fire does to items.
type Fire struct {
	// AimedFactor multiplies the damage of a blessed scroll of fire, which the hero may aim: 5 in NetHack 5.0.0.
	// With 0, it is not aimed and no stronger.
	AimedFactor int `json:"aimedFactor"`

	// Lights lets a fire light the lamps, oil and candles that it reaches.
	Lights bool `json:"lights"`

	// Proofing lets a single book or stack of scrolls be fireproof, through its Erosion.Proof. No built-in game has
	// this.
	Proofing bool `json:"proofing,omitempty"`

	FireVariants
}
