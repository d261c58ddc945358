package rules

// Writing is the switches of the magic marker. The figures in the comments are
// those of NetHack 5.0.0.
type Writing struct {
	Marker Row `json:"marker"`

	// NewCharges is the ink in a new marker: 30 to 99.
	NewCharges Span `json:"newCharges"`

	// ScribeRange is the luck roll that a [Scribe] must win to write an unknown
	// kind: 5, where anyone else's is 15.
	ScribeRange int `json:"scribeRange"`

	// SpellHelps makes a book easier to write for a hero who has its spell, and no
	// easier for a [Scribe].
	SpellHelps bool `json:"spellHelps"`

	Sureness    Sureness     `json:"sureness"`
	Labels      LabelMemory  `json:"labels"`
	PlayerNames PlayerNames  `json:"playerNames"`
	Blind       BlindWriting `json:"blind"`
	BlindResult BlindResult  `json:"blindResult"`
}

// Sureness says which unidentified kinds the hero can write without fail.
type Sureness string

// What makes the hero sure.
const (
	SureByLabel    Sureness = "label"    // a scroll that is asked for by a familiar label
	SureByName     Sureness = "name"     // any kind that the player has named
	SureByIdentity Sureness = "identity" // none
)

// LabelMemory says which labels of unidentified, unnamed scrolls are familiar.
type LabelMemory string

// Which labels are familiar.
const (
	LabelsEverSeen LabelMemory = "ever"
	LabelsCarried  LabelMemory = "carried" // those of the seen scrolls in the pack
)

// PlayerNames says whether a kind can be asked for by the player's name for it.
type PlayerNames string

// How the player's names count.
const (
	NamesFirst   PlayerNames = "first" // before the true name of an unidentified scroll
	NamesLast    PlayerNames = "last"  // after any true name or appearance
	NamesInOrder PlayerNames = "table" // the first row that matches in any way wins
	NamesNever   PlayerNames = "never"
)

// BlindWriting says how blindness hinders writing.
type BlindWriting string

// How blindness hinders.
const (
	BlindHard  BlindWriting = "hard"  // no books, and scrolls need a luck roll
	BlindRisky BlindWriting = "risky" // both need a luck roll
	BlindFree  BlindWriting = "free"
)

// BlindResult says when a blind writer knows the look of what was written.
type BlindResult string

// When the result counts as seen.
const (
	SeenIfAsked    BlindResult = "asked"    // it is identified or was asked for by look
	SeenIfFamiliar BlindResult = "familiar" // its label is familiar
	SeenNever      BlindResult = "never"
)
