package rules

// Reports turns on events that only serve NetHack's bookkeeping. Its rulesets have both, and [Blank] has neither.
type Reports struct {
	// Exercise sends an event.Exercise whenever an action trains or abuses one of the hero's attributes.
	Exercise bool `json:"exercise"`
	// Conduct sends an event.Conduct whenever the hero breaks a voluntary vow, such as never to read.
	Conduct bool `json:"conduct"`
}
