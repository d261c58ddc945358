package variant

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
