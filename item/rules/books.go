package rules

// Books holds the kinds of spellbook and the settings for reading them.
type Books struct {
	// Rows are the kinds of book.
	Rows []BookRow `json:"rows"`

	// Covers are shuffled among the books that have no fixed Look, and some may be spare. Unshuffled, they go in
	// the order of the rows. With none, those books need no identifying.
	Covers []Cover `json:"covers"`

	// Novels are the titles that a new novel may have.
	Novels []string `json:"novels"`
	// Beatitudes is the odds of blessed and cursed books. NetHack's are one in 34 of each.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// StudyMemory is the turns that a studied spell is remembered, by default 20001. The reading takes one.
	StudyMemory int `json:"studyMemory"`
	// StartMemory is the turns that a starting or god-given spell is remembered, by default 20000.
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
	// default 3. 0 is no limit.
	NewSpellFadeAt int `json:"newSpellFadeAt"`

	Pace Pace `json:"pace"`

	// NeverFails lets every hero understand every book, whatever its curse or cover, even when confused. A blind
	// hero still cannot read, and books still wear out.
	NeverFails bool    `json:"neverFails,omitempty"`
	Failure    Failure `json:"failure"`
	// Backfires lists what a book can do to a reader who fails, mildest first. A book of level n does one of the
	// first n, at even odds. The list may be empty.
	Backfires []Backfire `json:"backfires"`
	// BlindTurns is how long a backfire blinds, by default 250 to 349 turns.
	BlindTurns Span `json:"blindTurns"`
	// DullCovers lets a cover with the trait "dull" put an unwise reader to sleep.
	DullCovers bool `json:"dullCovers"`

	BookVariants
}

// Refresh says what happens when the hero studies a spell that is still fresh in memory.
type Refresh string

// The ways of refreshing.
const (
	RefreshNever     Refresh = "never"      // the study renews nothing, as the hero finds out at its end
	RefreshAskBefore Refresh = "ask-before" // the player is asked on opening the book
	RefreshAskAfter  Refresh = "ask-after"  // the player is asked after the study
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

// The page docs/variants.md describes the last two.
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
