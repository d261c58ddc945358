package variant

// A Stage says when a rate of prices applies. That decides how the price is rounded.
type Stage string

// The stages.
const (
	// StageEarly comes after the mark-up of an asking price, and before an offer is halved.
	StageEarly Stage = "early"
	// StageMiddle comes after charisma. It is the zero value.
	StageMiddle Stage = ""
	// StageLate comes last, when the price is a whole number. Each factor is rounded by itself.
	StageLate Stage = "late"
)
