package notice

// Opening a book.
const (
	BookCannotSee   ID = "book.cannot-see"   // the hero is blind
	BookTooDim      ID = "book.too-dim"      // the hero has not the wits to read; also for a scroll
	BookCannotFocus ID = "book.cannot-focus" // the hero cannot stop babbling
	BookConfounds   ID = "book.confounds"    // writing bewilders the hero; also for a scroll
	BookDull        ID = "book.dull"         // the book bores the hero to sleep
	BookSneeze      ID = "book.sneeze"       // Noise: dust makes the hero sneeze
	BookBlank       ID = "book.blank"        // the pages are empty
	BookAlien       ID = "book.alien"        // the script is not for the hero's race, and fades
	BookNovel       ID = "book.novel"        // Special: show a passage of the novel
	BookKnown       ID = "book.known"        // the hero still knows the spell About well
	BookDaydream    ID = "book.daydream"     // the hallucinating hero reads what is not there
	BookGlows       ID = "book.glows"        // Change: a charge is spent
	BookGlowsWasted ID = "book.glows/wasted" // Change: a charge is spent on a confused reader
	BookBegin       ID = "book.begin"        // a study starts
	BookBeginRitual ID = "book.begin/ritual" // the hero starts to recite the Book of the Dead
	BookBeginCover  ID = "book.begin/cover"  // a study of the cover's ward starts
	BookStudying    ID = "book.studying"     // a step of a study goes by; an outcome only, and never sent
	BookResume      ID = "book.resume"       // an interrupted study goes on
)

// Failing to read a book. What a backfire does follows it as events of its own.
const (
	BookBaffled                 ID = "book.baffled"                   // the hero has not understood
	BookBackfireTeleport        ID = "book.backfire/teleport"         // the book teleports the hero
	BookBackfireAggravate       ID = "book.backfire/aggravate"        // it wakes the level
	BookBackfireBlind           ID = "book.backfire/blind"            // it blinds
	BookBackfireGold            ID = "book.backfire/gold"             // it takes the gold; BookTakeGold has the words
	BookBackfireConfuse         ID = "book.backfire/confuse"          // it confuses
	BookBackfirePoison          ID = "book.backfire/poison"           // its pages are poisoned
	BookBackfirePoisonResisted  ID = "book.backfire/poison/resisted"  // they are, but the hero is immune
	BookBackfireExplode         ID = "book.backfire/explode"          // it explodes
	BookBackfireExplodeResisted ID = "book.backfire/explode/resisted" // it explodes, but the hero is unharmed
	BookBackfireTaint           ID = "book.backfire/taint"            // Change: it glows, and its beatitude falls a step
	BookBackfireBite            ID = "book.backfire/bite"             // it bites
	BookBackfireFreeze          ID = "book.backfire/freeze"           // it holds the hero fast, except under rules.FailureBaffles
	BookBackfireFreezeResisted  ID = "book.backfire/freeze/resisted"  // it tries to, against free action
	BookAggravate               ID = "book.aggravate"                 // Noise: all monsters of the level wake and can move
	BookTakeGold                ID = "book.take-gold"                 // Adjust: the gold that the hero carries openly is gone
	BookTakeGoldNone            ID = "book.take-gold/none"            // Adjust: there was none to take
	BookCorrodeGloves           ID = "book.corrode-gloves"            // Handle: expose the worn gloves to corrosion
	BookWeaken                  ID = "book.weaken"                    // Adjust: strength is lost
	BookEnergize                ID = "book.energise"                  // Energy: the explosion raises the maximum energy by N
	BookCrumbles                ID = "book.crumbles"                  // Lose: the book falls to dust
	BookTorn                    ID = "book.torn"                      // Lose: the confused hero rips it up
	BookReread                  ID = "book.reread"                    // the confused hero is stuck on the first line
	BookRereadNext              ID = "book.reread/next"               // the same, on the next line
	BookNonsense                ID = "book.nonsense"                  // the newly cursed book stops making sense
)

// The end of a study.
const (
	BookStop               ID = "book.stop"                // the study is interrupted
	BookSlams              ID = "book.slams"               // Change: the newly cursed book shuts itself
	BookLearned            ID = "book.learned"             // the spell About is learned, at index N of the list
	BookLearnedFirst       ID = "book.learned/first"       // the same, at index 0
	BookRefreshed          ID = "book.refreshed"           // the memory of the spell About is renewed
	BookRefreshedForgotten ID = "book.refreshed/forgotten" // the same, after it had run out
	BookRelated            ID = "book.related"             // the book suggests a second spell
	BookPractice           ID = "book.practice"            // Adjust: a school of magic is trained; also by a scroll
	BookFaded              ID = "book.faded"               // the book is too faint to teach, and goes blank
	BookFadedKnown         ID = "book.faded/known"         // it is too faint to refresh, and goes blank
	BookDead               ID = "book.dead"                // Special: the Book of the Dead has been recited
	BookWard               ID = "book.ward"                // the hero makes out the ward Word
	BookWardKnown          ID = "book.ward/known"          // the ward Word is nothing new
	BookWardNone           ID = "book.ward/none"           // the cover bears nothing of use
	BookSecret             ID = "book.secret"              // a book of secrets holds secret number N, 1 to 10
	BookHollowDaggers      ID = "book.hollow/daggers"      // Grant: it hides elven daggers
	BookHollowWand         ID = "book.hollow/wand"         // Grant: it hides a random wand
	BookHollowBook         ID = "book.hollow/book"         // Grant: it hides a random book
)

// Leafing through a book. For the ink, N is the read count as far as it shows.
const (
	BookTooWet            ID = "book.too-wet"                  // the hero will not open it under water
	BookFlipRustle        ID = "book.flip/rustle"              // the Book of the Dead rustles
	BookFlipGlow          ID = "book.flip/glow"                // it glows, for a deaf hero
	BookFlipTremble       ID = "book.flip/tremble"             // it trembles, for a deaf and blind one
	BookFlipTouch         ID = "book.flip/touch"               // the blind hero only feels the pages
	BookFlipBlank         ID = "book.flip/blank"               // the pages are empty
	BookFlipAnimated      ID = "book.flip/animated"            // the hallucinating hero sees moving pictures
	BookFlipNovel         ID = "book.flip/novel"               // it is a novel
	BookInkFresh          ID = "book.flip/ink/fresh"           // the ink is fresh
	BookInkSlightlyFaded  ID = "book.flip/ink/slightly-faded"  // read once
	BookInkVeryFaded      ID = "book.flip/ink/very-faded"      // read twice
	BookInkExtremelyFaded ID = "book.flip/ink/extremely-faded" // read three times or more
	BookInkBarelyVisible  ID = "book.flip/ink/barely-visible"  // too worn to refresh a spell
)

// What else befalls a book.
const (
	BookWashed         ID = "book.washed"               // water takes the ink
	BookSteams         ID = "book.steams"               // water boils off the Book of the Dead
	BookUngreased      ID = "book.ungreased"            // Change: water takes the grease
	BookBilled         ID = "book.billed"               // Bill: the book, as it is now, counts as used up
	BookPolymorphed    ID = "book.polymorphed"          // Conduct: an object has been polymorphed
	BookShudders       ID = "book.shudders"             // Lose: a beam of polymorph destroys it
	BookMonsterStudies ID = "book.monster-studies"      // Afflict: the monster is helpless while it reads
	BookMonsterFails   ID = "book.monster-fails"        // the monster has not understood the book
	GiftTaught         ID = "generate.taught/unknown"   // a god teaches the hero the new spell About
	GiftRestored       ID = "generate.taught/forgotten" // a god restores the forgotten spell About
	GiftRenewed        ID = "generate.taught/fading"    // a god renews the fading spell About
)
