package notice

// Opening a book.
const (
	BookCannotSee ID = "book.cannot-see" // the hero is blind, and cannot read the book
	BookTooDim    ID = "book.too-dim"    // the hero's intelligence is too low to read a book or a scroll
	BookDull      ID = "book.dull"       // the book is so dull that the hero falls asleep
	BookBlank     ID = "book.blank"      // the book is blank
	BookNovel     ID = "book.novel"      // Special: show the player a passage of the novel
	BookKnown     ID = "book.known"      // the hero still remembers the spell About well
	BookBegin     ID = "book.begin"      // the hero starts to study the book
	BookStudying  ID = "book.studying"   // one turn of study has passed; only an outcome, never sent as an event
	BookResume    ID = "book.resume"     // the hero continues a study that was interrupted
)

// Failing to read a book. A backfire is the harm that the book then does. Its id only announces it,
// and the effects follow as separate events.
const (
	BookBackfireTeleport ID = "book.backfire/teleport" // the book teleports the hero
	BookBackfireBlind    ID = "book.backfire/blind"    // the book blinds the hero
	BookBackfireBite     ID = "book.backfire/bite"     // the book bites the hero
	BookTakeGold         ID = "book.take-gold"         // Adjust: the hero loses all gold that is not in a container
	BookTorn             ID = "book.torn"              // Lose: the confused hero tears the book up
	BookReread           ID = "book.reread"            // the confused hero keeps rereading the first line
)

// The end of a study.
const (
	BookStop      ID = "book.stop"      // the study is interrupted
	BookLearned   ID = "book.learned"   // the hero learns the spell About; N is its index in the list of spells
	BookRefreshed ID = "book.refreshed" // the hero's memory of the spell About is renewed
	BookFaded     ID = "book.faded"     // the book is too faint to teach a new spell, and goes blank
	BookDead      ID = "book.dead"      // Special: the hero has recited the Book of the Dead
)

// Leafing through a book without studying it. For the ids about ink, N is how often the book has been
// read, as far as the ink shows that.
const (
	BookTooWet   ID = "book.too-wet"        // the hero will not open the book under water
	BookInkFresh ID = "book.flip/ink/fresh" // the ink is fresh
)
