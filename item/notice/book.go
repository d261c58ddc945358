package notice

// Opening a book.
const (
	BookCannotSee   ID = "book.cannot-see"   // the hero is blind, and cannot read the book
	BookTooDim      ID = "book.too-dim"      // the hero's intelligence is too low to read a book or a scroll
	BookDull        ID = "book.dull"         // the book is so dull that the hero falls asleep
	BookBlank       ID = "book.blank"        // the book is blank
	BookNovel       ID = "book.novel"        // Special: show the player a passage of the novel
	BookKnown       ID = "book.known"        // the hero still remembers the spell About well
	BookBegin       ID = "book.begin"        // the hero starts to study the book
	BookStudying    ID = "book.studying"     // one turn of study has passed; only an outcome, never sent as an event
	BookResume      ID = "book.resume"       // the hero continues a study that was interrupted
	BookCannotFocus ID = "book.cannot-focus" // the hero is babbling, and cannot read
	BookSneeze      ID = "book.sneeze"       // Noise: dust from the book makes the hero sneeze
	BookAlien       ID = "book.alien"        // the book was written for another race, and goes blank
	BookDaydream    ID = "book.daydream"     // the hallucinating hero reads words that are not there
	BookGlowsWasted ID = "book.glows/wasted" // Change: the book wastes a charge on a confused reader
	BookBeginRitual ID = "book.begin/ritual" // the hero starts to recite the Book of the Dead
	BookBeginCover  ID = "book.begin/cover"  // the hero starts to study the ward on the cover
)

// Failing to read a book. A backfire is the harm that the book then does. Its id only announces it,
// and the effects follow as separate events.
const (
	BookBackfireTeleport        ID = "book.backfire/teleport"         // the book teleports the hero
	BookBackfireBlind           ID = "book.backfire/blind"            // the book blinds the hero
	BookBackfireBite            ID = "book.backfire/bite"             // the book bites the hero
	BookTakeGold                ID = "book.take-gold"                 // Adjust: the hero loses all gold that is not in a container
	BookTorn                    ID = "book.torn"                      // Lose: the confused hero tears the book up
	BookReread                  ID = "book.reread"                    // the confused hero keeps rereading the first line
	BookBaffled                 ID = "book.baffled"                   // the hero has not understood the book
	BookBackfireAggravate       ID = "book.backfire/aggravate"        // the book wakes the monsters of the level
	BookBackfireGold            ID = "book.backfire/gold"             // the book takes the hero's gold; the message comes with BookTakeGold
	BookBackfireConfuse         ID = "book.backfire/confuse"          // the book confuses the hero
	BookBackfirePoison          ID = "book.backfire/poison"           // the pages are poisoned
	BookBackfirePoisonResisted  ID = "book.backfire/poison/resisted"  // the pages are poisoned, but the hero is immune
	BookBackfireExplode         ID = "book.backfire/explode"          // the book explodes
	BookBackfireExplodeResisted ID = "book.backfire/explode/resisted" // the book explodes, but the hero is unharmed
	BookBackfireTaint           ID = "book.backfire/taint"            // Change: a blessed book becomes uncursed, or an uncursed one cursed
	BookBackfireFreeze          ID = "book.backfire/freeze"           // the book paralyzes the hero, unless the ruleset has rules.FailureBaffles
	BookBackfireFreezeResisted  ID = "book.backfire/freeze/resisted"  // free action saves the hero from being paralyzed
	BookRereadNext              ID = "book.reread/next"               // the confused hero keeps rereading the next line
	BookNonsense                ID = "book.nonsense"                  // the book has just become cursed, and stops making sense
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
	BookWard               ID = "book.ward"                // the hero learns the ward Word
	BookWardKnown          ID = "book.ward/known"          // the hero already knows the ward Word
	BookWardNone           ID = "book.ward/none"           // the cover has no useful ward
	BookSecret             ID = "book.secret"              // a book of secrets holds secret number N, 1 to 10
)

// Leafing through a book without studying it. For the ids about ink, N is how often the book has been
// read, as far as the ink shows that.
const (
	BookTooWet            ID = "book.too-wet"                  // the hero will not open the book under water
	BookInkFresh          ID = "book.flip/ink/fresh"           // the ink is fresh
	BookFlipRustle        ID = "book.flip/rustle"              // the Book of the Dead rustles
	BookFlipGlow          ID = "book.flip/glow"                // a deaf hero sees the Book of the Dead glow
	BookFlipTremble       ID = "book.flip/tremble"             // a deaf and blind hero feels the Book of the Dead tremble
	BookFlipTouch         ID = "book.flip/touch"               // the blind hero only feels the pages
	BookFlipBlank         ID = "book.flip/blank"               // the book is blank
	BookFlipAnimated      ID = "book.flip/animated"            // the hallucinating hero sees moving pictures
	BookFlipNovel         ID = "book.flip/novel"               // the book is a novel
	BookInkSlightlyFaded  ID = "book.flip/ink/slightly-faded"  // the book has been read once
	BookInkVeryFaded      ID = "book.flip/ink/very-faded"      // the book has been read twice
	BookInkExtremelyFaded ID = "book.flip/ink/extremely-faded" // the book has been read three times or more
	BookInkBarelyVisible  ID = "book.flip/ink/barely-visible"  // the book is too worn to renew a spell
)
