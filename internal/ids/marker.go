package ids

import "github.com/inkwick/inkwick/item/notice"

// Writing a scroll or a book with a magic marker.
const (
	MarkerForbiddenBlank  notice.ID = "marker.forbidden/blank"   // blank paper cannot be written
	MarkerForbiddenDead   notice.ID = "marker.forbidden/dead"    // the Book of the Dead cannot be written
	MarkerNovelTorn       notice.ID = "marker.novel/torn"        // the hero has no ideas for a novel, and tears the book up
	MarkerNovelFanfic     notice.ID = "marker.novel/fanfic"      // the hero writes a very bad novel
	MarkerNovelFanficTorn notice.ID = "marker.novel/fanfic/torn" // the hero writes a very bad novel, and tears the book up
	MarkerUnknownByLook   notice.ID = "marker.unknown/by-look"   // the hero copies the label Word and fails; N is the number of tries at smudging a letter
)
