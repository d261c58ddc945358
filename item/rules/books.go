package rules

// Books holds the kinds of spellbook and the settings for reading them. The numbers in the comments
// are those of NetHack 5.0.0.
type Books struct {
	// Rows are the kinds of book. A random choice goes through them in this order.
	Rows []BookRow `json:"rows"`

	// Covers is the pool of looks for the rows that have no fixed Look. Before the shuffle, the first
	// cover belongs to the first such row, and so on. Any that are left over are spare. If there are no
	// covers at all, those rows need no identifying.
	Covers []Cover `json:"covers"`

	// Novels are the titles from which a new novel takes its name.
	Novels []string `json:"novels"`
	// Beatitudes is the odds of blessed and cursed books. NetHack's are one in 34 of each.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// StudyMemory is the number of turns for which a study teaches a spell. It is 20001, because the
	// turn of reading takes one.
	StudyMemory int `json:"studyMemory"`
	// StartMemory is the same for a spell that the hero starts with, or that a god teaches: 20000.
	StartMemory int `json:"startMemory"`

	// LastingSpells stops time from taking anything off the memory of a spell, so spells never fade. A
	// scroll of amnesia can still take them.
	LastingSpells bool `json:"lastingSpells,omitempty"`
	// MemoryCap, if it is not 0, makes studying a known spell add to its memory instead of replacing
	// it. The sum goes no higher than MemoryCap, and neither does the gain from a long study.
	MemoryCap int `json:"memoryCap"`

	// RefreshBelow is the memory above which a spell counts as fresh: 2000. A god does not teach a
	// fresh spell again.
	RefreshBelow int `json:"refreshBelow"`
	// Refresh says what happens when the hero reads the book of a fresh spell. Warded overrides both
	// fields, and [WearSpent] overrides what happens after the study.
	Refresh Refresh `json:"refresh"`

	// Wear says what reading does to a book.
	Wear Wear `json:"wear"`
	// FadeAt is the number of readings after which a book goes blank instead of refreshing a spell, if
	// Wear is [WearFades]: 4. With any Wear, polymorph blanks a book that reaches this number.
	FadeAt int `json:"fadeAt"`
	// NewSpellFadeAt is the same for a spell that the hero does not have yet: 3. With 0, a book is
	// never too faint for that.
	NewSpellFadeAt int `json:"newSpellFadeAt"`

	// Pace says how long a study takes. That is also how long a failure paralyzes or confuses.
	Pace Pace `json:"pace"`
	// Study says what each move of a study does.
	Study Study `json:"study"`
	// Comprehension says what a blessing or curse does to the chance of understanding a book.
	Comprehension Comprehension `json:"comprehension"`

	// WarnEveryone asks every hero before a reading that may fail, not only a role that is [Warned].
	WarnEveryone bool `json:"warnEveryone"`

	// MinInt is the least intelligence with which the hero can read. It applies to scrolls too. A
	// ritual book and a scroll of mail are exempt.
	MinInt int `json:"minInt"`

	// UnletteredRaces can open a book, but the next move of the study goes as if they were confused.
	// That does not apply to a ritual book, or if Study is [StudyByReading]. No god gives them a book.
	UnletteredRaces Set[Race] `json:"unletteredRaces"`

	// DullCovers lets a [Dull] cover put the reader to sleep, which happens if a d25 exceeds wisdom.
	DullCovers bool `json:"dullCovers"`
	// DustyCovers lets a [Dusty] cover spoil one reading in five with a sneeze, which wakes the
	// monsters within five squares.
	DustyCovers bool `json:"dustyCovers"`

	// Failure says what follows a failed or confused reading.
	Failure Failure `json:"failure"`
	// Poison says how much partial resistance helps against the poison backfire.
	Poison Poison `json:"poison"`

	// Backfires is what a book can do to a reader who fails, from the mildest to the worst. A book of
	// level n does one of the first n, at even odds. An empty list means NetHack's seven, which are the
	// constants of [Backfire] in order. A game without gold leaves [BackfireGold] out.
	Backfires []Backfire `json:"backfires"`
	// BlindTurns is how long a backfire blinds: 250 to 349 turns.
	BlindTurns Span `json:"blindTurns"`

	// RuneEnergy lets an exploding book raise the maximum energy of a hero whom it hurts, by 1 up to
	// the damage. The hero's energy is then filled.
	RuneEnergy bool `json:"runeEnergy"`

	// CurseInterrupts says whether a study ends when its book is cursed.
	CurseInterrupts CurseInterrupts `json:"curseInterrupts"`
	// Flip says whether the hero can leaf through a book to see how worn it is.
	Flip Flip `json:"flip"`

	// ShowRetention lets the casting menu show how well each spell is remembered.
	ShowRetention bool `json:"showRetention"`

	// Charged gives books charges, as in SLASH'EM. It has all of these effects:
	//
	//   - A new book has 2 to 4 charges, and a scroll of charging can add more.
	//   - A study takes twice as long, and spends a charge if there is one. The charge cuts the study
	//     to a third. If the hero has failed the test, it saves the study instead, unless the book is
	//     cursed.
	//   - While the book has a charge, nobody is warned that it is difficult, and a confused reader
	//     only wastes the charge.
	//   - A shop bills each charge. It bills the study itself only if the book still has one.
	//   - The hero may ask for a long study, with nethack.ReadFor.
	Charged bool `json:"charged"`

	// Warded selects the whole of dNetHack's way of studying, in which a cover may bear a magic sign
	// called a ward. It has all of these effects:
	//
	//   - A new book may have a ward. The reader chooses between the book's contents and its cover.
	//     The cover is 10 points easier on the d20, and teaches the ward.
	//   - A book is identified as soon as a study of its contents begins.
	//   - A hallucinating hero cannot begin a study.
	//   - A confused hero is not tested on opening a book, so it never backfires and does not
	//     paralyze.
	//   - Refresh and RefreshBelow are ignored. The player is asked on opening the book if the spell
	//     has more than 2000 turns left.
	//   - NewSpellFadeAt is ignored. A book goes blank after the reading that brings it to FadeAt, not
	//     instead of the next. With a Wear other than [WearFades], it is used up.
	//   - A book that is cursed during its study does not backfire, and a study never trains
	//     intelligence.
	//   - Reciting a ritual book ends its study for good.
	//   - Sunglasses make a book 2 points harder.
	//   - The spirit Paimon exists. A hero who has bound her is warned of difficult books and can cast
	//     from a wielded one, and a confused reading of a scroll drives her away. nethack.Seal
	//     works.
	Warded bool `json:"warded"`

	// Related says who learns a book's second spell along with its own.
	Related Related `json:"related"`
	// CastingRenews says what casting a spell adds to its memory.
	CastingRenews CastingRenews `json:"castingRenews"`
	// MonstersStudy says whether monsters can learn spells from books.
	MonstersStudy MonstersStudy `json:"monstersStudy"`

	// WieldedDiscount halves the energy of a spell whose book is wielded, as in
	// xNetHack.
	WieldedDiscount bool `json:"wieldedDiscount"`
}

// Refresh says whether a spell that is still fresh can be studied again.
type Refresh string

// The ways of refreshing.
const (
	RefreshNever     Refresh = "never"      // the hero finds out at the end of the study
	RefreshAskBefore Refresh = "ask-before" // the player is asked on opening the book
	RefreshAskAfter  Refresh = "ask-after"  // the player is asked after the study, above 1000 turns
	RefreshAskTwice  Refresh = "ask-twice"  // both
)

// Wear says what reading does to a book.
type Wear string

// The ways in which books wear.
const (
	// WearFades makes a book go blank after a few readings; see [Books.FadeAt].
	WearFades Wear = "fades"
	// WearOneUse uses a book up when its study ends, fails or is spoiled by confusion, as in NetHack
	// 3.2.3.
	WearOneUse Wear = "one-use"
	// WearSpent uses a book up when it teaches its spell, as in FIQHack. That includes a starting
	// spell. After the study of a spell with more than 1000 turns left, the player is asked whether to
	// spend the book. Only a new spell identifies the book, a shop bills no fee, and a curse during
	// the study does no harm.
	WearSpent Wear = "spent"
)

// Pace says how long books take to read.
type Pace string

// The paces.
const (
	PaceByDelay Pace = "by-delay" // the row's delay, times a factor that grows with its level
	PaceByLevel Pace = "by-level" // ten steps a level
)

// Study says what a step of a study is.
type Study string

// The forms of study.
const (
	// StudyOnce tests the hero once, on opening the book. Each later move only takes a step.
	StudyOnce Study = "once"
	// StudyByReading opens the book again on each move, as in NetHack 4. So whatever keeps a hero from
	// opening it, such as blindness, also stops the study. The move that opens the book takes a step
	// too. A book that is cursed in the meantime paralyzes for 5 to 9 turns and teaches nothing. A
	// confused reading loses the hero's place in any book. A ritual book takes one move, and an
	// illiterate hero is asked first.
	StudyByReading Study = "by-reading"
)

// Comprehension says what a book's beatitude does to the chance of reading it.
type Comprehension string

// The forms of comprehension.
const (
	BeatitudeDecides Comprehension = "beatitude-decides" // a blessed book always passes, a cursed one never
	BeatitudeShifts  Comprehension = "beatitude-shifts"  // they are worth +10 and -10 on the d20
)

// Failure says what follows a failed reading.
type Failure string

// The forms of failure. With the last two, the hero is told of the failure, a cursed book always
// crumbles, and three backfires change. One time in four, the teleport of a book that is not cursed
// takes a step off its beatitude instead. A bite of 3 to 7 damage replaces the loss of gold, and a
// freeze of 16 to 31 turns replaces the confusion.
const (
	// FailureParalyzes is NetHack's. The book backfires, paralyzes the hero for the time of a study,
	// and crumbles one time in three. A confused reading paralyzes too. A book that is cursed during
	// its study backfires at the end.
	FailureParalyzes Failure = "paralyzes"
	// FailureConfuses is xNetHack's. The hero is confused for the time of a study, and then the book
	// backfires. Only a cursed book crumbles. A confused reading does not paralyze, and an interrupted
	// study keeps steps to resume. A book that is cursed during its study backfires at the end and
	// crumbles.
	FailureConfuses Failure = "confuses"
	// FailureBaffles is dNetHack's. The book backfires, and crumbles one time in three. It also has
	// these effects:
	//
	//   - Neither a failure nor a confused opening paralyzes. Confusion in the middle of a study does,
	//     but takes no move.
	//   - The backfire is that of a book one level lower if the hero has the spell, and one lower
	//     again if the hero was studying the cover.
	//   - The freeze does nothing.
	//   - An explosion does 5 more damage. Half spell damage halves it, and half physical damage does
	//     not.
	//   - A book that is cursed during its study does not backfire.
	FailureBaffles Failure = "baffles"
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

// Related says who learns a book's [BookRow.Related] spell along with its own.
type Related string

// Who learns related spells.
const (
	RelatedForNone   Related = "none"
	RelatedForAll    Related = "all"    // as dNetHack 3.23.0 has it
	RelatedForAdepts Related = "adepts" // see [RoleRow.Adept]; as the wiki says of a later dNetHack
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
