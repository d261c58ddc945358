package rules

// Writing holds the settings for the magic marker, a pen that writes on blank scrolls and books.
type Writing struct {
	// Marker is the marker's row. Leave it empty in a game without one.
	Marker Row `json:"marker"`

	// NewCharges is the ink in a new marker, by default 30 to 99.
	NewCharges Span `json:"newCharges"`

	// ScribeRange, by default 5, gives a "scribe" about one chance in that many of writing an unidentified kind.
	// Other roles have one in 15.
	ScribeRange int `json:"scribeRange"`

	WritingVariants
}
