package notice

// Opening a book.
const (
	BookCannotSee   ID = "book.cannot-see"   // the hero is blind, and cannot read the book
	BookDull        ID = "book.dull"         // the book is so dull that the hero falls asleep
	BookBlank       ID = "book.blank"        // the book is blank
	BookNovel       ID = "book.novel"        // Special: show the player a passage of the novel
	BookKnown       ID = "book.known"        // the hero still remembers the spell About well
	BookBegin       ID = "book.begin"        // the hero starts to study the book
	BookStudying    ID = "book.studying"     // one turn of study has passed; only an outcome, never sent as an event
	BookResume      ID = "book.resume"       // the hero continues a study that was interrupted
	BookBeginRitual ID = "book.begin/ritual" // the hero starts to recite the Book of the Dead
)

// Failing to read a book. A backfire is the harm that the book then does. Its id only announces it,
// and the effects follow as separate events. All backfires have one family.
const (
	BookBackfireTeleport ID = "book.backfire/teleport" // the book teleports the hero
	BookBackfireBlind    ID = "book.backfire/blind"    // the book blinds the hero
	BookBackfireBite     ID = "book.backfire/bite"     // the book bites the hero
	BookTakeGold         ID = "book.take-gold"         // Adjust: the hero loses all gold that is not in a container
	BookTorn             ID = "book.torn"              // Lose: the confused hero tears the book up
	BookReread           ID = "book.reread"            // the confused hero keeps rereading the first line
	BookNonsense         ID = "book.nonsense"          // the book has just become cursed, and stops making sense
)

// The end of a study.
const (
	BookStop               ID = "book.stop"                // the study is interrupted
	BookLearned            ID = "book.learned"             // the hero learns the spell About; N is its index in the list of spells
	BookRefreshed          ID = "book.refreshed"           // the hero's memory of the spell About is renewed
	BookFaded              ID = "book.faded"               // the book is too faint to teach a new spell, and goes blank
	BookDead               ID = "book.dead"                // Special: the hero has recited the Book of the Dead
	BookLearnedFirst       ID = "book.learned/first"       // the hero learns the spell About, which is the first in the list
	BookRefreshedForgotten ID = "book.refreshed/forgotten" // the hero relearns the forgotten spell About
	BookFadedKnown         ID = "book.faded/known"         // the book is too faint to renew a known spell, and goes blank
)

// Leafing through a book without studying it. Whatever the hero finds has the family of BookInkFresh.
const (
	BookTooWet   ID = "book.too-wet"        // the hero will not open the book under water
	BookInkFresh ID = "book.flip/ink/fresh" // the ink is fresh
)
