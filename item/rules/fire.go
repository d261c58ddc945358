package rules

// Fire holds the settings for the scroll of fire, and for what any fire does to items.
type Fire struct {
	// AimedFactor multiplies the strength of a blessed scroll of fire, which the hero may aim. It is 5 in
	// NetHack 5.0.0. With 0, that scroll cannot be aimed and is no stronger than another.
	AimedFactor int `json:"aimedFactor"`

	// Lights lets a fire light the lamps, oil and candles that it reaches.
	Lights bool `json:"lights"`

	// Proofing lets a single book or stack of scrolls be fireproof. Fire does not harm one whose
	// Erosion.Proof is set. This is a house rule, which no built-in game has.
	Proofing bool `json:"proofing,omitempty"`

	FireVariants
}
