package rules

// Writing holds the settings for the magic marker, a pen that writes on blank scrolls and books. The
// numbers in the comments are those of NetHack 5.0.0.
type Writing struct {
	// Marker is the marker's row. Leave it empty in a game without one.
	Marker Row `json:"marker"`

	// NewCharges is the amount of ink in a new marker: 30 to 99.
	NewCharges Span `json:"newCharges"`

	// ScribeRange is how hard it is for a role with the trait "scribe" to write a kind that is not
	// identified: 5. The chance is about one in this number. For any other role the number is 15.
	ScribeRange int `json:"scribeRange"`

	WritingVariants
}
