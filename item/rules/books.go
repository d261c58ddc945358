package rules

// Books is the catalogue and the switches of spellbooks. The figures in the
// comments are those of NetHack 5.0.0.
type Books struct {
	// Rows are the kinds, in the order in which a random choice walks them.
	Rows []BookRow `json:"rows"`

	// Covers is the pool of appearances. Before the shuffle, the i-th belongs to
	// the i-th row without a Look; the rest are spare.
	Covers []Cover `json:"covers"`

	// Novels are the titles from which a new novel takes its name.
	Novels []string `json:"novels"`
	// Beatitudes is the odds of blessed and cursed books. NetHack's are one in 34 of each.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// StudyMemory is the turns for which a study teaches a spell: 20001, of which
	// the turn of reading takes one. StartMemory is the same for a starting spell.
	StudyMemory int `json:"studyMemory"`
	StartMemory int `json:"startMemory"`

	// LastingSpells stops time from taking anything off a spell's memory. Amnesia still can.
	LastingSpells bool `json:"lastingSpells,omitempty"`
	// MemoryCap, if not 0, makes a refresh add to the memory, up to this figure,
	// instead of replacing it.
	MemoryCap int `json:"memoryCap"`

	// RefreshBelow is the memory above which a spell counts as fresh: 2000.
	// Refresh says what happens when its book is read all the same.
	RefreshBelow int     `json:"refreshBelow"`
	Refresh      Refresh `json:"refresh"`

	// Wear says what reading does to a book. Under [WearFades], a book goes blank
	// instead of refreshing a spell once it has been read FadeAt times (4), and
	// instead of teaching a new one at NewSpellFadeAt (3; 0 for never).
	Wear           Wear `json:"wear"`
	FadeAt         int  `json:"fadeAt"`
	NewSpellFadeAt int  `json:"newSpellFadeAt"`

	Pace          Pace          `json:"pace"`
	Study         Study         `json:"study"`
	Comprehension Comprehension `json:"comprehension"`

	// WarnEveryone gives every role the warning of a [Warned] one.
	WarnEveryone bool `json:"warnEveryone"`

	// MinInt is the intelligence below which the hero can read no book but a
	// ritual one, and no scroll but mail.
	MinInt int `json:"minInt"`

	// UnletteredRaces study as if confused, and are given no books.
	UnletteredRaces Set[Race] `json:"unletteredRaces"`

	// DullCovers lets a [Dull] cover put the reader to sleep. DustyCovers lets a
	// [Dusty] one spoil one reading in five with a sneeze.
	DullCovers  bool `json:"dullCovers"`
	DustyCovers bool `json:"dustyCovers"`

	Failure Failure `json:"failure"`
	Poison  Poison  `json:"poison"`

	// Backfires is what a book can do to a reader who fails, from the mildest to the worst. A book of
	// level n does one of the first n, at even odds. An empty list means NetHack's seven, which are the
	// constants of [Backfire] in order. A game without gold leaves [BackfireGold] out.
	Backfires []Backfire `json:"backfires"`
	// BlindTurns is how long a backfire blinds: 250 to 349 turns.
	BlindTurns Span `json:"blindTurns"`

	// RuneEnergy lets an exploding book raise the maximum energy of a hero it hurts.
	RuneEnergy bool `json:"runeEnergy"`

	CurseInterrupts CurseInterrupts `json:"curseInterrupts"`
	Flip            Flip            `json:"flip"`

	// ShowRetention lets the casting menu show how well each spell is remembered.
	ShowRetention bool `json:"showRetention"`

	// Charged gives books charges, as in SLASH'EM. A study takes twice as long, but
	// a charge cuts it to a third or saves it from failing.
	Charged bool `json:"charged"`

	// Warded puts wards on covers, as in dNetHack. The reader chooses between the
	// cover and the contents, and a book fades at the end of its last reading.
	Warded bool `json:"warded"`

	Related       Related       `json:"related"`
	CastingRenews CastingRenews `json:"castingRenews"`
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
	WearFades  Wear = "fades"   // it goes blank after a few readings
	WearOneUse Wear = "one-use" // it is used up, whether the reading works or not, as in NetHack 3.2.3
	WearSpent  Wear = "spent"   // it is used up by teaching its spell, as in FIQHack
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
	StudyOnce      Study = "once"       // the hero is tested once, on opening the book
	StudyByReading Study = "by-reading" // each step opens the book again, as in NetHack 4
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

// The forms of failure. Under the last two, books also taint themselves, bite
// and freeze, and a cursed one always crumbles.
const (
	FailureParalyzes Failure = "paralyzes" // a backfire, then paralysis
	FailureConfuses  Failure = "confuses"  // confusion, then a backfire, as in xNetHack
	FailureBaffles   Failure = "baffles"   // a backfire alone, as in dNetHack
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
