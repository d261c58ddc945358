package ids

import "github.com/inkwick/inkwick/item/notice"

// Opening a book.
const (
	BookConfounds notice.ID = "book.confounds" // the writing in a book or on a scroll confuses the hero
	BookGlows     notice.ID = "book.glows"     // Change: the book spends a charge
)

// Failing to read a book. A backfire is the harm that the book then does. Its id only announces it,
// and the effects follow as separate events.
const (
	BookAggravate     notice.ID = "book.aggravate"      // Noise: all monsters of the level wake and can move
	BookTakeGoldNone  notice.ID = "book.take-gold/none" // Adjust: the hero had no gold to lose
	BookCorrodeGloves notice.ID = "book.corrode-gloves" // Handle: expose the hero's gloves to corrosion
	BookWeaken        notice.ID = "book.weaken"         // Adjust: the hero loses strength
	BookEnergize      notice.ID = "book.energise"       // Energy: the explosion raises the hero's maximum energy by N
	BookCrumbles      notice.ID = "book.crumbles"       // Lose: the book crumbles to dust
)

// The end of a study.
const (
	BookSlams         notice.ID = "book.slams"          // Change: the book has just become cursed, and shuts itself
	BookRelated       notice.ID = "book.related"        // the book also teaches a second spell
	BookPractice      notice.ID = "book.practice"       // Adjust: a book or a scroll gives the hero practice in a school of magic
	BookHollowDaggers notice.ID = "book.hollow/daggers" // Grant: the book is hollow, and holds elven daggers
	BookHollowWand    notice.ID = "book.hollow/wand"    // Grant: the book is hollow, and holds a random wand
	BookHollowBook    notice.ID = "book.hollow/book"    // Grant: the book is hollow, and holds a random book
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
