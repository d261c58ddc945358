package rules

// A Row is what the catalogue says of a kind, whatever its class.
type Row struct {
	Kind Kind `json:"kind"`

	// Frequency is the kind's weight in a random choice. 0 is never chosen.
	Frequency int `json:"frequency"`

	// Price is the base price in zorkmids.
	Price int `json:"price"`

	// Weight is the weight of one item.
	Weight int `json:"weight"`

	// Look is the appearance, if it is the same in every game. A book or scroll
	// without one is dealt a cover or label. A lamp or marker without one needs
	// no identifying.
	Look Look `json:"look"`

	// Color is the color on the map. A book that is dealt a cover has the
	// cover's instead.
	Color Color `json:"color"`

	Traits Traits `json:"traits"`
}

// A Look is an appearance: a book's cover ("dog eared") or a scroll's label
// ("ZELGO MER").
type Look string

// A Color is one of the sixteen of a terminal, by name: "black", "red", "green",
// "brown", "blue", "magenta", "cyan", "gray", "orange", "yellow", "white", or
// "bright " before "green", "blue", "magenta" or "cyan".
type Color string

// A Material is what an item is made of, such as "paper" or "copper". It
// decides how a lamp that is wished for can be worn, and in some variants its price.
type Material string

// A Trait is a fact about a kind, a cover or a role that some rule reads.
type Trait string

// Traits is a set of traits.
type Traits = Set[Trait]

// Traits of a kind.
const (
	Magical       Trait = "magical"        // polymorph prefers like for like; reading such a scroll exercises wisdom
	Fireproof     Trait = "fireproof"      // fire passes it over
	Waterproof    Trait = "waterproof"     // water does not blank it
	Uncancellable Trait = "uncancellable"  // cancellation does not blank it
	Changeless    Trait = "changeless"     // polymorph neither changes nor makes it
	Unwritable    Trait = "unwritable"     // no marker writes it
	NotInKits     Trait = "not-in-kits"    // never a random starting item
	Unarmored     Trait = "unarmored"      // its spell fails under body armor
	MonstersLearn Trait = "monsters-learn" // a monster may study it under [MonstersStudySafely]
)

// Traits of a cover.
const (
	Dull  Trait = "dull"  // see [Books.DullCovers]
	Dusty Trait = "dusty" // see [Books.DustyCovers]
)

// A Span is a random number: Base plus a draw from 0 to Sides-1.
type Span struct {
	Base  int `json:"base"`
	Sides int `json:"sides"`
}
