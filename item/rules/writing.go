package rules

// Writing holds the settings for the magic marker, a pen that writes on blank scrolls and books. The
// numbers in the comments are those of NetHack 5.0.0.
type Writing struct {
	// Marker is the marker's row. Leave it empty in a game without one.
	Marker Row `json:"marker"`

	// NewCharges is the amount of ink in a new marker: 30 to 99.
	NewCharges Span `json:"newCharges"`

	// ScribeRange is how hard it is for a [Scribe] to write a kind that is not identified: 5. The chance
	// is about one in this number, and luck changes it. For any other role the number is 15.
	ScribeRange int `json:"scribeRange"`

	// SpellHelps makes a book easier to write for a hero who has its spell. Being a [Scribe] then helps
	// only with scrolls.
	SpellHelps bool `json:"spellHelps"`

	Sureness    Sureness     `json:"sureness"`
	Labels      LabelMemory  `json:"labels"`
	PlayerNames PlayerNames  `json:"playerNames"`
	Blind       BlindWriting `json:"blind"`
	BlindResult BlindResult  `json:"blindResult"`
}

// Sureness says which kinds the hero can write without fail, although they are not identified.
type Sureness string

// What makes the hero sure.
const (
	SureByLabel    Sureness = "label"    // a scroll that the player asks for by a familiar label
	SureByName     Sureness = "name"     // any kind that the player has named
	SureByIdentity Sureness = "identity" // none
)

// LabelMemory says which labels are familiar to the hero, besides those of scrolls that are identified
// or that the player has named.
type LabelMemory string

// Which labels are familiar.
const (
	LabelsEverSeen LabelMemory = "ever"    // every label that the hero has seen
	LabelsCarried  LabelMemory = "carried" // those that the hero has seen on scrolls that are now in the pack
)

// PlayerNames says whether the player can ask to write a kind by the name that the player gave it.
type PlayerNames string

// How the player's names count.
const (
	NamesFirst   PlayerNames = "first" // it wins over the true name of a scroll that is not identified
	NamesLast    PlayerNames = "last"  // it counts only if no true name or look matches
	NamesInOrder PlayerNames = "table" // the first row that matches in any way wins
	NamesNever   PlayerNames = "never" // it does not count
)

// BlindWriting says how blindness hinders writing.
type BlindWriting string

// How blindness hinders.
const (
	BlindHard  BlindWriting = "hard"  // no book can be written, and a scroll takes a lucky roll
	BlindRisky BlindWriting = "risky" // both take a lucky roll
	BlindFree  BlindWriting = "free"  // not at all
)

// BlindResult says when a blind hero knows the look of a newly written item.
type BlindResult string

// When the result counts as seen.
const (
	SeenIfAsked    BlindResult = "asked"    // if the kind is identified, or the player asked for it by its look
	SeenIfFamiliar BlindResult = "familiar" // if its label is familiar
	SeenNever      BlindResult = "never"
)
