package rules

// Reports turns on events that only serve NetHack's bookkeeping. Its rulesets have both, and [Blank] has neither.
type Reports struct {
	// Exercise sends an event.Exercise when the hero trains or strains an attribute.
	Exercise bool `json:"exercise"`
	// Conduct sends an event.Conduct when the hero breaks a vow, such as never to read.
	Conduct bool `json:"conduct"`
}
