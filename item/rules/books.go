package rules

// Books holds the kinds of spellbook and the settings for reading them.
type Books struct {
	// Rows are the kinds of book.
	Rows []BookRow `json:"rows"`

	// Covers are shuffled among the books that have no fixed Look. Unshuffled, they go in the order of the rows.
	// Some may be spare. With none, those books need no identifying.
	Covers []Cover `json:"covers"`

	// Novels are the titles from which a new novel takes its name.
	Novels []string `json:"novels"`
	// Beatitudes is the odds of blessed and cursed books. NetHack's are one in 34 of each.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// StudyMemory is the number of turns that a studied spell is remembered, of which the reading takes one. The
	// default is 20001.
	StudyMemory int `json:"studyMemory"`
	// StartMemory is the number of turns that a spell is remembered if the hero starts with it, or a god teaches
	// it. The default is 20000.
	StartMemory int `json:"startMemory"`
	// LastingSpells stops spells from fading with time. A scroll of amnesia can still take them.
	LastingSpells bool `json:"lastingSpells,omitempty"`

	// RefreshBelow is the turns of memory above which a spell counts as fresh, by default 2000.
	RefreshBelow int     `json:"refreshBelow"`
	Refresh      Refresh `json:"refresh"`

	Wear Wear `json:"wear"`
	// FadeAt is the number of readings after which a book goes blank instead of renewing a spell, by default 4.
	// Polymorph blanks such a book whatever the Wear.
	FadeAt int `json:"fadeAt"`
	// NewSpellFadeAt is the number of readings after which a book goes blank instead of teaching a new spell, by
	// default 3. With 0 there is no limit.
	NewSpellFadeAt int `json:"newSpellFadeAt"`

	Pace Pace `json:"pace"`

	// NeverFails lets every hero understand every book, whatever its curse or cover, even when confused. A blind
	// hero still cannot read, and books still wear out.
	NeverFails bool    `json:"neverFails,omitempty"`
	Failure    Failure `json:"failure"`
	// Backfires is what a book can do to a reader who fails, from the mildest to the worst. A book of level n does
	// one of the first n, at even odds. With an empty list, a book only makes no sense.
	Backfires []Backfire `json:"backfires"`
	// BlindTurns is how long a backfire blinds, by default 250 to 349 turns.
	BlindTurns Span `json:"blindTurns"`
	// DullCovers lets a cover with the trait "dull" put the reader to sleep, if a d25 exceeds wisdom.
	DullCovers bool `json:"dullCovers"`

	BookVariants
}

// Refresh says what happens when the hero reads the book of a spell that is still fresh in memory.
type Refresh string

// The ways of refreshing.
const (
	RefreshNever     Refresh = "never"      // the study renews nothing, as the hero finds out at its end
	RefreshAskBefore Refresh = "ask-before" // the player is asked on opening the book
	RefreshAskAfter  Refresh = "ask-after"  // the player is asked after the study, if the spell has over 1000 turns left
	RefreshAskTwice  Refresh = "ask-twice"  // the player is asked before and after
)

// Wear says what reading does to a book.
type Wear string

// The ways in which books wear.
const (
	WearFades  Wear = "fades"   // it goes blank after a few readings
	WearOneUse Wear = "one-use" // it is used up when a study ends, fails or is spoiled
	WearSpent  Wear = "spent"   // it is used up when it teaches its spell, even a starting one
)

// Pace says how long a study takes, and so how long a failure paralyzes or confuses.
type Pace string

// The paces.
const (
	PaceByDelay Pace = "by-delay" // the row's delay, times a factor that grows with its level
	PaceByLevel Pace = "by-level" // ten steps a level
)

// Failure says what follows a failed or confused reading.
type Failure string

// The forms of failure. The manual's page on variants describes the last two in full.
const (
	FailureParalyzes Failure = "paralyzes" // a backfire and paralysis, and the book may crumble
	FailureConfuses  Failure = "confuses"  // confusion and a backfire
	FailureBaffles   Failure = "baffles"   // a backfire, and the book may crumble
)

// Related says who learns a book's second spell along with its own.
type Related string

// Who learns related spells.
const (
	RelatedForNone   Related = "none"
	RelatedForAll    Related = "all"    // any hero with enough skill
	RelatedForAdepts Related = "adepts" // a role that is adept in the school
)
