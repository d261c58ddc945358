package rules

import "slices"

// A Role is the hero's calling. A game may have roles of its own; one without a
// row has no traits and no kit.
type Role string

// NetHack's roles.
const (
	Archeologist Role = "archeologist"
	Barbarian    Role = "barbarian"
	Caveman      Role = "caveman"
	Healer       Role = "healer"
	Knight       Role = "knight"
	Monk         Role = "monk"
	Priest       Role = "priest"
	Ranger       Role = "ranger"
	Rogue        Role = "rogue"
	Samurai      Role = "samurai"
	Tourist      Role = "tourist"
	Valkyrie     Role = "valkyrie"
	Wizard       Role = "wizard"
)

// A Race is the hero's people, such as "human". It is also a shopkeeper's race or species.
// Only [BookRow.Race], [Books.UnletteredRaces] and [Prices] read it.
type Race string

// Traits of a role.
const (
	Warned          Trait = "warned"           // is asked before opening a book that may fail
	Recognizes      Trait = "recognizes"       // knows books on sight, by skill
	Scribe          Trait = "scribe"           // see [Writing.ScribeRange]
	SeesBeatitude   Trait = "sees-beatitude"   // knows any item's beatitude on sight
	Gullible        Trait = "gullible"         // is overcharged below level 15
	PoorReader      Trait = "poor-reader"      // fails at least one book in five, even a blessed one
	Confounded      Trait = "confounded"       // is confused by any writing
	Unbookish       Trait = "unbookish"        // gets no book from a god, and no memory from casting
	OfferedBooks    Trait = "offered-books"    // may get a book for a sacrifice
	PeacefulScholar Trait = "peaceful-scholar" // gets a book in place of a weapon, until the first blow with one
)

// A RoleRow is what the rules know of a role.
type RoleRow struct {
	Role   Role   `json:"role"`
	Traits Traits `json:"traits,omitempty"`

	// Schools are those that the role can train, and Trained those in which it
	// starts at basic skill.
	Schools Set[School] `json:"schools,omitempty"`
	Trained Set[School] `json:"trained,omitempty"`

	// Adept are the schools in which it learns related spells under
	// [RelatedForAdepts].
	Adept Set[School] `json:"adept,omitempty"`

	// Kit is what it starts with, in order. Shuns are never among its random items.
	Kit   []KitStep `json:"kit,omitempty"`
	Shuns []Type    `json:"shuns,omitempty"`

	// GiftsEndAt replaces [Loot.GiftsEndAt] for the role.
	GiftsEndAt Kind `json:"giftsEndAt,omitempty"`
}

// A KitStep adds at most one item to a starting kit.
type KitStep struct {
	// Items are tried in order, and the first whose OneIn comes up is taken.
	Items []KitItem `json:"items"`

	// Die, if not 0, picks among Items at even odds instead. It is a multiple of
	// their number.
	Die int `json:"die,omitempty"`
}

// A KitItem is an item that a role may start with.
type KitItem struct {
	// Class is [Other] for an item of the game's own, which is rolled for but not
	// made. Without a Kind, a book or scroll is a random one.
	Class Class `json:"class"`
	Kind  Kind  `json:"kind,omitempty"`

	// OneIn is the odds of getting it. 0 is certain, with no die.
	OneIn int `json:"oneIn,omitempty"`

	// Above, if not 0, is what a further draw of 100 must exceed, or the game gives
	// an item of its own instead.
	Above int `json:"above,omitempty"`

	Blessing Blessing `json:"blessing,omitempty"`
}

// A Blessing says what becomes of a starting item's beatitude.
type Blessing string

// The blessings.
const (
	NeverCursed    Blessing = ""
	AlwaysBlessed  Blessing = "blessed"
	AlwaysUncursed Blessing = "uncursed"
)

// Role returns the row of a role, or nil.
func (r *Ruleset) Role(role Role) *RoleRow {
	if r == nil {
		return nil
	}
	for i := range r.Roles {
		if r.Roles[i].Role == role {
			return &r.Roles[i]
		}
	}
	return nil
}

// Has reports whether the role has a trait. A nil row has none.
func (row *RoleRow) Has(trait Trait) bool { return row != nil && row.Traits.Has(trait) }

func (row *RoleRow) unshare() {
	unshare(&row.Traits)
	unshare(&row.Schools)
	unshare(&row.Trained)
	unshare(&row.Adept)
	unshare(&row.Shuns)
	row.Kit = cloneEach(row.Kit, func(step *KitStep) { step.Items = slices.Clone(step.Items) })
}
