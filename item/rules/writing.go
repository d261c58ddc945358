package rules

// Writing holds the settings for the magic marker, a pen that writes on blank scrolls and books.
type Writing struct {
	// Marker is the marker's row. Leave it empty in a game without one.
	Marker Row `json:"marker"`

	// NewCharges is the amount of ink in a new marker, by default 30 to 99.
	NewCharges Span `json:"newCharges"`

	// ScribeRange gives a role with the trait "scribe" about one chance in this number, by default 5, of writing a
	// kind that is not identified. Other roles have one in 15.
	ScribeRange int `json:"scribeRange"`

	WritingVariants
}
