package notice

// Writing a scroll or a book with a magic marker.
const (
	MarkerNoPaper        ID = "marker.no-paper"        // the pack has no scroll or book to write on
	MarkerWritten        ID = "marker.written"         // Gain: add the new item, of the kind About, to the pack
	MarkerNoHands        ID = "marker.no-hands"        // the hero has no hands to hold the marker
	MarkerSlips          ID = "marker.slips"           // Handle: drop the marker, which slides from greasy fingers
	MarkerUnseen         ID = "marker.unseen"          // the blind hero cannot tell whether the paper is blank
	MarkerBlindBook      ID = "marker.blind-book"      // a blind hero cannot write a book
	MarkerNotBlank       ID = "marker.not-blank"       // the paper is already written on
	MarkerNoSuch         ID = "marker.no-such"         // the text Word names no kind
	MarkerForbiddenOther ID = "marker.forbidden/other" // this kind cannot be written
	MarkerNovel          ID = "marker.novel"           // the hero has no ideas for a novel
	MarkerVague          ID = "marker.vague"           // an unidentified book cannot be written by its cover or nickname
	MarkerTooDry         ID = "marker.too-dry"         // there is too little ink to start
	MarkerDriesOut       ID = "marker.dries-out"       // the ink runs out halfway
	MarkerUnknown        ID = "marker.unknown"         // the hero does not know how to write this kind, and fails
	MarkerBotched        ID = "marker.botched"         // the blind hero spoils the writing
)
