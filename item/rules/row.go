package rules

// A Row holds the facts that every kind has, whatever its class.
type Row struct {
	Kind Kind `json:"kind"`

	// Frequency is the kind's weight in a random choice. A kind with 0 is never chosen.
	Frequency int `json:"frequency"`

	// MinDepth and MaxDepth limit the dungeon depths at which the kind is found at random. 0 is no limit.
	MinDepth int `json:"minDepth,omitempty"`
	MaxDepth int `json:"maxDepth,omitempty"`

	// Price is the base price in gold pieces.
	Price int `json:"price"`

	// Weight is the weight of one item.
	Weight int `json:"weight"`

	// Look is set if the kind looks the same in every game. Otherwise it gets one of its class's shuffled looks, if
	// there are any.
	Look Look `json:"look"`

	// Color is the kind's color on the map, unless a book's shuffled cover gives it one.
	Color Color `json:"color"`

	Traits Traits `json:"traits"`
}

// A Look is what the player sees of an unidentified item, such as the cover "dog eared" or the label "ZELGO MER".
type Look string

// A Color is the name of a terminal color: "black", "red", "green", "brown", "blue", "magenta", "cyan",
// "gray", "orange", "yellow" or "white". "bright " may come before "green", "blue", "magenta" and
// "cyan".
type Color string

// A Material is what an item is made of, such as "paper" or "copper". It decides how a lamp can wear, and in some
// games its price.
type Material string

// A Trait is a fact about a kind, a cover or a role that some rule reads.
type Trait string

// Traits is a set of traits.
type Traits = Set[Trait]

// Traits of a kind.
const (
	Magical       Trait = "magical"       // polymorph tries to keep an item magical or not; reading such a scroll trains wisdom
	Fireproof     Trait = "fireproof"     // fire does not harm it
	Waterproof    Trait = "waterproof"    // water does not make it blank
	Uncancellable Trait = "uncancellable" // a wand or spell of cancellation does not make it blank
	Changeless    Trait = "changeless"    // polymorph does not change it, and turns nothing into it
	Unwritable    Trait = "unwritable"    // a marker cannot write it
	NotInKits     Trait = "not-in-kits"   // it is never a random item of a starting kit
)

// Traits of a cover.
const (
	Dull Trait = "dull" // it may put the reader to sleep, if the books' DullCovers is set
)

// A Span gives Base plus a random number from 0 to Sides-1, so Span{100, 50} is 100 to 149.
type Span struct {
	Base  int `json:"base"`
	Sides int `json:"sides"`
}
