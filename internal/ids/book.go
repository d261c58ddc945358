package ids

import "github.com/inkwick/inkwick/item/notice"

// Opening a book.
const (
	BookConfounds   notice.ID = "book.confounds"    // the writing in a book or on a scroll confuses the hero
	BookGlows       notice.ID = "book.glows"        // Change: the book spends a charge
	BookTooDim      notice.ID = "book.too-dim"      // the hero's intelligence is too low to read a book or a scroll
	BookCannotFocus notice.ID = "book.cannot-focus" // the hero is babbling, and cannot read
	BookSneeze      notice.ID = "book.sneeze"       // Noise: dust from the book makes the hero sneeze
	BookAlien       notice.ID = "book.alien"        // the book was written for another race, and goes blank
	BookDaydream    notice.ID = "book.daydream"     // the hallucinating hero reads words that are not there
	BookGlowsWasted notice.ID = "book.glows/wasted" // Change: the book wastes a charge on a confused reader
	BookBeginCover  notice.ID = "book.begin/cover"  // the hero starts to study the ward on the cover
)

// Failing to read a book. A backfire is the harm that the book then does. Its id only announces it,
// and the effects follow as separate events.
const (
	BookAggravate               notice.ID = "book.aggravate"                 // Noise: all monsters of the level wake and can move
	BookTakeGoldNone            notice.ID = "book.take-gold/none"            // Adjust: the hero had no gold to lose
	BookCorrodeGloves           notice.ID = "book.corrode-gloves"            // Handle: expose the hero's gloves to corrosion
	BookWeaken                  notice.ID = "book.weaken"                    // Adjust: the hero loses strength
	BookEnergize                notice.ID = "book.energise"                  // Energy: the explosion raises the hero's maximum energy by N
	BookCrumbles                notice.ID = "book.crumbles"                  // Lose: the book crumbles to dust
	BookBaffled                 notice.ID = "book.baffled"                   // the hero has not understood the book
	BookBackfireAggravate       notice.ID = "book.backfire/aggravate"        // the book wakes the monsters of the level
	BookBackfireGold            notice.ID = "book.backfire/gold"             // the book takes the hero's gold; the message comes with BookTakeGold
	BookBackfireConfuse         notice.ID = "book.backfire/confuse"          // the book confuses the hero
	BookBackfirePoison          notice.ID = "book.backfire/poison"           // the pages are poisoned
	BookBackfirePoisonResisted  notice.ID = "book.backfire/poison/resisted"  // the pages are poisoned, but the hero is immune
	BookBackfireExplode         notice.ID = "book.backfire/explode"          // the book explodes
	BookBackfireExplodeResisted notice.ID = "book.backfire/explode/resisted" // the book explodes, but the hero is unharmed
	BookBackfireTaint           notice.ID = "book.backfire/taint"            // Change: a blessed book becomes uncursed, or an uncursed one cursed
	BookBackfireFreeze          notice.ID = "book.backfire/freeze"           // the book paralyzes the hero, unless the ruleset has rules.FailureBaffles
	BookBackfireFreezeResisted  notice.ID = "book.backfire/freeze/resisted"  // free action saves the hero from being paralyzed
	BookRereadNext              notice.ID = "book.reread/next"               // the confused hero keeps rereading the next line
)

// The end of a study.
const (
	BookSlams         notice.ID = "book.slams"          // Change: the book has just become cursed, and shuts itself
	BookRelated       notice.ID = "book.related"        // the book also teaches a second spell
	BookPractice      notice.ID = "book.practice"       // Adjust: a book or a scroll gives the hero practice in a school of magic
	BookHollowDaggers notice.ID = "book.hollow/daggers" // Grant: the book is hollow, and holds elven daggers
	BookHollowWand    notice.ID = "book.hollow/wand"    // Grant: the book is hollow, and holds a random wand
	BookHollowBook    notice.ID = "book.hollow/book"    // Grant: the book is hollow, and holds a random book
	BookWard          notice.ID = "book.ward"           // the hero learns the ward Word
	BookWardKnown     notice.ID = "book.ward/known"     // the hero already knows the ward Word
	BookWardNone      notice.ID = "book.ward/none"      // the cover has no useful ward
	BookSecret        notice.ID = "book.secret"         // a book of secrets holds secret number N, 1 to 10
)

// Other things that happen to a book, and spells that a god gives.
const (
	BookWashed         notice.ID = "book.washed"               // water washes the ink out of the book
	BookSteams         notice.ID = "book.steams"               // water boils off the Book of the Dead
	BookUngreased      notice.ID = "book.ungreased"            // Change: water washes the grease off the book
	BookBilled         notice.ID = "book.billed"               // Bill: the shop charges for the book, as it is now, as if it were used up
	BookPolymorphed    notice.ID = "book.polymorphed"          // Conduct: the hero has turned one item into another by magic
	BookShudders       notice.ID = "book.shudders"             // Lose: a beam of polymorph destroys the book
	BookMonsterStudies notice.ID = "book.monster-studies"      // Afflict: the monster is helpless while it reads
	BookMonsterFails   notice.ID = "book.monster-fails"        // the monster has not understood the book
	GiftTaught         notice.ID = "generate.taught/unknown"   // a god teaches the hero the new spell About
	GiftRestored       notice.ID = "generate.taught/forgotten" // a god restores the forgotten spell About
	GiftRenewed        notice.ID = "generate.taught/fading"    // a god renews the fading spell About
)

// Leafing through a book without studying it. For the ids about ink, N is how often the book has been
// read, as far as the ink shows that.
const (
	BookFlipRustle        notice.ID = "book.flip/rustle"              // the Book of the Dead rustles
	BookFlipGlow          notice.ID = "book.flip/glow"                // a deaf hero sees the Book of the Dead glow
	BookFlipTremble       notice.ID = "book.flip/tremble"             // a deaf and blind hero feels the Book of the Dead tremble
	BookFlipTouch         notice.ID = "book.flip/touch"               // the blind hero only feels the pages
	BookFlipBlank         notice.ID = "book.flip/blank"               // the book is blank
	BookFlipAnimated      notice.ID = "book.flip/animated"            // the hallucinating hero sees moving pictures
	BookFlipNovel         notice.ID = "book.flip/novel"               // the book is a novel
	BookInkSlightlyFaded  notice.ID = "book.flip/ink/slightly-faded"  // the book has been read once
	BookInkVeryFaded      notice.ID = "book.flip/ink/very-faded"      // the book has been read twice
	BookInkExtremelyFaded notice.ID = "book.flip/ink/extremely-faded" // the book has been read three times or more
	BookInkBarelyVisible  notice.ID = "book.flip/ink/barely-visible"  // the book is too worn to renew a spell
)
