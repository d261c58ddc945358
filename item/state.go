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
	// Ref is the game's own id, which the library never makes up. It must be unique or 0.
	Ref Ref `json:"ref,omitempty"`

	Beatitude Beatitude `json:"beatitude,omitempty"`

	// Count is the size of the stack, where 0 means 1. Books and markers do not stack, and a light does only if its
	// row allows it.
	Count int `json:"count,omitempty"`

	// Gone reports that the item has been used up or destroyed. The library skips it, and the game should remove
	// it.
	Gone bool `json:"gone,omitempty"`

	Name string `json:"name,omitempty"` // of this one item, such as a novel's title

	Slot Slot `json:"slot,omitempty"`

	Known Knowledge `json:"known,omitzero"`

	Erosion Erosion `json:"erosion,omitzero"`

	Greased bool `json:"greased,omitempty"` // grease keeps water off

	// Artifact marks a unique magical item. Some rules spare it, and it never joins a stack.
	Artifact bool `json:"artifact,omitempty"`

	Unpaid bool `json:"unpaid,omitempty"` // it belongs to the shop that the hero is in

	// MarkedUp makes shops charge more while the item is unidentified. The game sets it, in NetHack on one item in
	// four.
	MarkedUp bool `json:"markedUp,omitempty"`
}

// A Ref is the game's own id for an item or a monster, such as an entity id.
//
// A game that stores items by value acts on copies, and copies them back by Ref after the action has returned, even
// those that are gone. During the action, the scene's lists must return the same pointers each time, including that
// of the item in use.
type Ref int64

// Knowledge is what the hero knows about one item. [Memory] has what is known of its kind.
type Knowledge struct {
	Look      bool `json:"look,omitempty"`      // the hero has seen its label, cover or other look
	Beatitude bool `json:"beatitude,omitempty"` // whether it is blessed or cursed
	Details   bool `json:"details,omitempty"`   // its enchantment, charges or fuel
	Proof     bool `json:"proof,omitempty"`     // whether it is immune to erosion
}

// Erosion is how worn an item is, in two ways that each run from 0 to [MaxErosion].
type Erosion struct {
	Burnt    int  `json:"burnt,omitempty"`    // or rusty, or cracked
	Corroded int  `json:"corroded,omitempty"` // or rotten
	Proof    bool `json:"proof,omitempty"`    // it is immune to further wear
}

// MaxErosion is the worst degree of wear.
const MaxErosion = 3

// A Beatitude says whether an item is blessed, and so works better, or cursed, and so works badly or does harm.
type Beatitude = rules.Beatitude

// These are the beatitudes.
const (
	Cursed   Beatitude = "cursed"
	Uncursed Beatitude = ""
	Blessed  Beatitude = "blessed"
)

// A Slot is where an item is worn or held. The zero value is for one that is only carried.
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

// Common implements [Item].
func (s *State) Common() *State { return s }

// Quantity returns the number of items in the stack, or 0 if it is gone.
func (s *State) Quantity() int {
	if s.Gone {
		return 0
	}
	return max(s.Count, 1)
}

// Check returns an error if a field is impossible. An item's Validate method should call it.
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
