package item

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item/rules"
)

// MaxCount is the largest number of items in one stack.
const MaxCount = 1 << 15

// State holds the fields that all items have. The zero value is a single uncursed item that the hero
// knows nothing about.
type State struct {
	// Ref is the game's own id, which the library never makes up. It must be unique or 0, because package identify
	// tells items apart by it.
	Ref Ref `json:"ref,omitempty"`

	Beatitude Beatitude `json:"beatitude,omitempty"`

	// Count is the size of the stack, where 0 means 1; see Quantity. Books and markers do not stack, and a light
	// does only if its row allows it.
	Count int `json:"count,omitempty"`

	// Gone reports that the item has been used up or destroyed. The library skips it, and the game should remove it
	// from its lists.
	Gone bool `json:"gone,omitempty"`

	// Name is the name of this one item, such as a novel's title.
	Name string `json:"name,omitempty"`

	Slot Slot `json:"slot,omitempty"`

	Known Knowledge `json:"known,omitzero"`

	Erosion Erosion `json:"erosion,omitzero"`

	// Greased reports a coat of grease, which keeps water off.
	Greased bool `json:"greased,omitempty"`

	// Artifact marks a unique magical item. Some rules spare it, and it never joins a stack.
	Artifact bool `json:"artifact,omitempty"`

	// Unpaid reports that the item belongs to the shop that the hero is in.
	Unpaid bool `json:"unpaid,omitempty"`

	// MarkedUp makes shops charge more while the item is unidentified. The game chooses these items. NetHack takes
	// one in four.
	MarkedUp bool `json:"markedUp,omitempty"`
}

// A Ref is the game's own id for an item or a monster, such as an entity id.
type Ref int64

// Knowledge is what the hero knows about one item. [Memory] has what the hero knows about the item's
// kind.
type Knowledge struct {
	Look      bool `json:"look,omitempty"`      // the hero has seen its label, cover or other look
	Beatitude bool `json:"beatitude,omitempty"` // whether it is blessed or cursed
	Details   bool `json:"details,omitempty"`   // its enchantment, charges or fuel
	Proof     bool `json:"proof,omitempty"`     // whether it is immune to erosion
}

// Erosion is how worn an item is. There are two sorts of wear, and each runs from 0 to [MaxErosion].
type Erosion struct {
	Burnt    int  `json:"burnt,omitempty"`    // how burnt, rusty or cracked it is
	Corroded int  `json:"corroded,omitempty"` // how corroded or rotten it is
	Proof    bool `json:"proof,omitempty"`    // it is immune to further wear
}

// MaxErosion is the worst degree of wear.
const MaxErosion = 3

// A Beatitude says whether an item is blessed, uncursed or cursed. As a rule a blessed item works
// better, and a cursed one works badly or does harm.
type Beatitude = rules.Beatitude

// These are the three beatitudes. The zero value is Uncursed.
const (
	Cursed   Beatitude = "cursed"
	Uncursed Beatitude = ""
	Blessed  Beatitude = "blessed"
)

// A Slot is where an item is worn or held. The zero value means that the item is only carried.
type Slot string

// These are the slots.
const (
	Wielded   Slot = "wielded"   // in the hand, as a weapon
	Alternate Slot = "alternate" // the second weapon, not in hand
	Quiver    Slot = "quiver"    // ready to be thrown or shot
	Cloak     Slot = "cloak"
	Suit      Slot = "suit" // body armor
	Shirt     Slot = "shirt"
	Helmet    Slot = "helmet"
	Gloves    Slot = "gloves"
	Boots     Slot = "boots"
	Shield    Slot = "shield"
	Accessory Slot = "accessory" // a ring, amulet or anything else that is put on
)

var slots = []Slot{Wielded, Alternate, Quiver, Cloak, Suit, Shirt, Helmet, Gloves, Boots, Shield, Accessory}

// Common returns s, for the [Item] interface.
func (s *State) Common() *State { return s }

// Quantity returns the number of items in the stack. It returns 0 if the item is gone.
func (s *State) Quantity() int {
	if s.Gone {
		return 0
	}
	return max(s.Count, 1)
}

// Check returns an error if a field has an impossible value. An item's Validate method should call it.
func (s *State) Check() error {
	switch wear := &s.Erosion; {
	case s.Count < 0 || s.Count > MaxCount:
		return fmt.Errorf("%w: count %d", ErrInvalid, s.Count)
	case uint(wear.Burnt) > MaxErosion || uint(wear.Corroded) > MaxErosion:
		return fmt.Errorf("%w: erosion %+v", ErrInvalid, *wear)
	case s.Slot != "" && !slices.Contains(slots, s.Slot):
		return fmt.Errorf("%w: slot %q", ErrInvalid, s.Slot)
	case s.Beatitude != Uncursed:
		return s.Beatitude.Validate()
	}
	return nil
}
