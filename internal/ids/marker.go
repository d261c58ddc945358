package ids

import "github.com/inkwick/inkwick/item/notice"

// Writing a scroll or a book with a magic marker.
const (
	MarkerNoHands         notice.ID = "marker.no-hands"          // the hero has no hands to hold the marker
	MarkerSlips           notice.ID = "marker.slips"             // Handle: drop the marker, which slides from greasy fingers
	MarkerUnseen          notice.ID = "marker.unseen"            // the blind hero cannot tell whether the paper is blank
	MarkerBlindBook       notice.ID = "marker.blind-book"        // a blind hero cannot write a book
	MarkerNotBlank        notice.ID = "marker.not-blank"         // the paper is already written on
	MarkerNoSuch          notice.ID = "marker.no-such"           // the text Word names no kind
	MarkerForbiddenBlank  notice.ID = "marker.forbidden/blank"   // blank paper cannot be written
	MarkerForbiddenDead   notice.ID = "marker.forbidden/dead"    // the Book of the Dead cannot be written
	MarkerForbiddenOther  notice.ID = "marker.forbidden/other"   // this kind cannot be written
	MarkerNovel           notice.ID = "marker.novel"             // the hero has no ideas for a novel
	MarkerNovelTorn       notice.ID = "marker.novel/torn"        // the hero has no ideas for a novel, and tears the book up
	MarkerNovelFanfic     notice.ID = "marker.novel/fanfic"      // the hero writes a very bad novel
	MarkerNovelFanficTorn notice.ID = "marker.novel/fanfic/torn" // the hero writes a very bad novel, and tears the book up
	MarkerVague           notice.ID = "marker.vague"             // an unidentified book cannot be written by its cover or nickname
	MarkerTooDry          notice.ID = "marker.too-dry"           // there is too little ink to start
	MarkerDriesOut        notice.ID = "marker.dries-out"         // the ink runs out halfway
	MarkerUnknown         notice.ID = "marker.unknown"           // the hero does not know how to write this kind, and fails
	MarkerUnknownByLook   notice.ID = "marker.unknown/by-look"   // the hero copies the label Word and fails; N is the number of tries at smudging a letter
	MarkerBotched         notice.ID = "marker.botched"           // the blind hero spoils the writing
)
