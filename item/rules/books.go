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

	// RefreshBelow is the memory above which a spell counts as fresh: 2000.
	RefreshBelow int `json:"refreshBelow"`
	// Refresh says what happens when the hero reads the book of a fresh spell.
	Refresh Refresh `json:"refresh"`

	// Wear says what reading does to a book.
	Wear Wear `json:"wear"`
	// FadeAt is the number of readings after which a book that fades goes blank instead of refreshing a
	// spell: 4. With any Wear, polymorph blanks a book that reaches this number.
	FadeAt int `json:"fadeAt"`
	// NewSpellFadeAt is the same for a spell that the hero does not have yet: 3. With 0, a book is
	// never too faint for that.
	NewSpellFadeAt int `json:"newSpellFadeAt"`

	// Pace says how long a study takes. That is also how long a failure paralyzes or confuses.
	Pace Pace `json:"pace"`

	// NeverFails lets every hero understand every book. No curse, confusion or cover then spoils a
	// reading, and nothing backfires. A blind hero still cannot read, and books still wear out.
	NeverFails bool `json:"neverFails,omitempty"`
	// Failure says what follows a failed or confused reading.
	Failure Failure `json:"failure"`
	// Backfires is what a book can do to a reader who fails, from the mildest to the worst. A book of
	// level n does one of the first n, at even odds. With an empty list, a book only makes no
	// sense. NetHack has the constants of Backfire in order. A game without gold leaves "gold" out.
	Backfires []Backfire `json:"backfires"`
	// BlindTurns is how long a backfire blinds: 250 to 349 turns.
	BlindTurns Span `json:"blindTurns"`
	// DullCovers lets a cover with the trait "dull" put the reader to sleep, if a d25 exceeds wisdom.
	DullCovers bool `json:"dullCovers"`

	BookVariants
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
	WearOneUse Wear = "one-use" // it is used up when a study ends, fails or is spoiled, as in NetHack 3.2.3
	WearSpent  Wear = "spent"   // it is used up when it teaches its spell, even a starting one, as in FIQHack
)

// Pace says how long books take to read.
type Pace string

// The paces.
const (
	PaceByDelay Pace = "by-delay" // the row's delay, times a factor that grows with its level
	PaceByLevel Pace = "by-level" // ten steps a level
)

// Failure says what follows a failed reading.
type Failure string

// The forms of failure. The manual's page on variants describes the last two in full.
const (
	FailureParalyzes Failure = "paralyzes" // NetHack's: a backfire and paralysis, and the book may crumble
	FailureConfuses  Failure = "confuses"  // xNetHack's: confusion and a backfire
	FailureBaffles   Failure = "baffles"   // dNetHack's: a backfire, and the book may crumble
)

// Related says who learns a book's second spell along with its own.
type Related string

// Who learns related spells.
const (
	RelatedForNone   Related = "none"
	RelatedForAll    Related = "all"    // as dNetHack 3.23.0 has it
	RelatedForAdepts Related = "adepts" // a role that is adept in the school, as in a later dNetHack
)
