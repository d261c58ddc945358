package notice

// Writing.
const (
	MarkerNoHands         ID = "marker.no-hands"          // the hero cannot hold a pen
	MarkerNoPaper         ID = "marker.no-paper"          // the pack has no scroll or book to write on
	MarkerSlips           ID = "marker.slips"             // Handle: drop the marker, which slides from greasy fingers
	MarkerUnseen          ID = "marker.unseen"            // the blind hero cannot tell whether the paper is blank
	MarkerBlindBook       ID = "marker.blind-book"        // a book cannot be written without sight
	MarkerNotBlank        ID = "marker.not-blank"         // the paper is already written on
	MarkerNoSuch          ID = "marker.no-such"           // no kind answers to the text Word
	MarkerForbiddenBlank  ID = "marker.forbidden/blank"   // blank paper cannot be written
	MarkerForbiddenDead   ID = "marker.forbidden/dead"    // nor can the Book of the Dead
	MarkerForbiddenOther  ID = "marker.forbidden/other"   // nor can this kind
	MarkerNovel           ID = "marker.novel"             // the hero has no ideas for a novel
	MarkerNovelTorn       ID = "marker.novel/torn"        // the same, and rips the book up
	MarkerNovelFanfic     ID = "marker.novel/fanfic"      // the hero turns out trash
	MarkerNovelFanficTorn ID = "marker.novel/fanfic/torn" // the same, and rips the book up
	MarkerVague           ID = "marker.vague"             // a cover says too little about its contents
	MarkerTooDry          ID = "marker.too-dry"           // there is too little ink to start
	MarkerDriesOut        ID = "marker.dries-out"         // the ink runs out halfway
	MarkerUnknown         ID = "marker.unknown"           // the hero does not know how, and scribbles
	MarkerUnknownByLook   ID = "marker.unknown/by-look"   // the hero copies the label Word badly, with N tries at smudging a letter
	MarkerBotched         ID = "marker.botched"           // the blind hero's writing goes astray
	MarkerWritten         ID = "marker.written"           // Gain: the new item, of the kind About, belongs in the pack
)
