package variant

// Study says what a step of a study is.
type Study string

// The forms of study.
const (
	// StudyOnce tests the hero once, on opening the book. Each later move only takes a step.
	StudyOnce Study = "once"
	// StudyByReading opens the book again on each move, as in NetHack 4. So whatever keeps a hero from
	// opening it, such as blindness, also stops the study. The move that opens the book takes a step
	// too. A book that is cursed in the meantime paralyzes for 5 to 9 turns and teaches nothing. A
	// confused reading loses the hero's place in any book, unless books are warded. A ritual book
	// takes one move, and an illiterate hero is asked first.
	StudyByReading Study = "by-reading"
)

// Comprehension says what a book's beatitude does to the chance of reading it.
type Comprehension string

// The forms of comprehension.
const (
	BeatitudeDecides Comprehension = "beatitude-decides" // a blessed book always passes, a cursed one never
	BeatitudeShifts  Comprehension = "beatitude-shifts"  // they are worth +10 and -10 on the d20
)

// Poison says how a book's contact poison meets partial resistance.
type Poison string

// The forms of contact poison.
const (
	PoisonPlain   Poison = "plain"   // only full resistance counts
	PoisonGraded  Poison = "graded"  // the harm falls with the percentage
	PoisonPartial Poison = "partial" // any percentage gives one middle grade
)

// CurseInterrupts says whether a study ends when its book is cursed.
type CurseInterrupts string

// When a curse interrupts.
const (
	InterruptAlways  CurseInterrupts = "always"
	InterruptIfKnown CurseInterrupts = "if-known" // if the hero knows the book's beatitude
	InterruptNever   CurseInterrupts = "never"
)

// Flip says whether the hero can leaf through a book to see how worn it is.
type Flip string

// The forms of leafing through.
const (
	FlipNever    Flip = "never"
	FlipDetailed Flip = "detailed" // as in NetHack 5.0.0
	FlipPlain    Flip = "plain"    // as in UnNetHack, which shows a fifth grade of fading
)

// CastingRenews says what casting a spell adds to its memory.
type CastingRenews string

// What casting adds.
const (
	RenewsNothing CastingRenews = "nothing"
	RenewsFixed   CastingRenews = "fixed"   // 500 turns, up to 70000
	RenewsRolled  CastingRenews = "rolled"  // 50 to 149 turns, up to 10000
	RenewsByWits  CastingRenews = "by-wits" // 3 to 13 times the intelligence, up to 20000
)

// MonstersStudy says whether monsters learn spells from books.
type MonstersStudy string

// How monsters study.
const (
	MonstersNeverStudy   MonstersStudy = "never"
	MonstersStudyRiskily MonstersStudy = "risky" // tested like a hero, as in FIQHack
	MonstersStudySafely  MonstersStudy = "safe"  // slowly and surely, as in EvilHack
)
