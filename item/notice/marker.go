package notice

// Writing a scroll or a book with a magic marker.
const (
	MarkerNoPaper ID = "marker.no-paper" // the pack has no scroll or book to write on
	MarkerWritten ID = "marker.written"  // Gain: add the new item, of the kind About, to the pack
)
