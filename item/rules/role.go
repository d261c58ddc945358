package rules

import (
	"slices"

	"github.com/inkwick/inkwick/internal/spelling"
)

// A Role is the hero's profession, which other games call a class. It may be any word. One without a [RoleRow] has
// no traits and no starting kit.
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

// A Race is the hero's people, such as "human", or a shopkeeper's.
type Race string

// Traits of a role.
const (
	Warned        Trait = "warned"         // is asked before reading a book that may be too difficult
	Recognizes    Trait = "recognizes"     // knows books by their covers, and more of them as skill rises
	Scribe        Trait = "scribe"         // is better at writing kinds that are not identified
	SeesBeatitude Trait = "sees-beatitude" // sees at once whether any item is blessed or cursed
	Gullible      Trait = "gullible"       // pays more in shops below level 15
)

// A RoleRow describes one role.
type RoleRow struct {
	Role   Role   `json:"role"`
	Traits Traits `json:"traits,omitempty"`

	// Schools are those that the role can train, and Trained those in which it starts with basic skill.
	Schools Set[School] `json:"schools,omitempty"`
	Trained Set[School] `json:"trained,omitempty"`

	// Adept are the schools in which the role learns a book's second spell, if the books' Related setting is
	// "adepts".
	Adept Set[School] `json:"adept,omitempty"`

	// Kit is what the role starts with. Shuns lists the kinds that are never among its random items.
	Kit   []KitStep `json:"kit,omitempty"`
	Shuns []Type    `json:"shuns,omitempty"`

	// GiftsEndAt replaces, for this role, the loot's setting of that name.
	GiftsEndAt Kind `json:"giftsEndAt,omitempty"`
}

// A KitStep adds at most one item to a starting kit.
type KitStep struct {
	// Items are tried in order. The step gives the first one that wins its OneIn roll, so all but the last need one.
	Items []KitItem `json:"items"`

	// Die, unless it is 0, chooses among Items at even odds, with a die of that many sides. It must be a multiple
	// of their number.
	Die int `json:"die,omitempty"`
}

// A KitItem is an item that a role may start with.
type KitItem struct {
	// Class is "other" for an item that the game makes itself. A book or scroll without a Kind is a random one.
	Class Class `json:"class"`
	Kind  Kind  `json:"kind,omitempty"`

	// OneIn gives the item one chance in this number. With 0 it is certain, and no die is rolled.
	OneIn int `json:"oneIn,omitempty"`

	// Above, unless it is 0, gives the item only if a roll of 0 to 99 is above it, so 49 is half of the time.
	// Otherwise the step gives nothing, and the game may give an item of its own.
	Above int `json:"above,omitempty"`

	Blessing Blessing `json:"blessing,omitempty"`
}

// A Blessing says whether a starting item is blessed. None is ever cursed.
type Blessing string

// The blessings.
const (
	NeverCursed    Blessing = "" // it is rolled as usual, and a curse is lifted
	AlwaysBlessed  Blessing = "blessed"
	AlwaysUncursed Blessing = "uncursed"
)

// Role returns the row of a role, in any letter case, or nil.
func (r *Ruleset) Role(role Role) *RoleRow {
	if r == nil {
		return nil
	}
	for i := range r.Roles {
		if spelling.Same(r.Roles[i].Role, role) {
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
