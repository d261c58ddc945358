package item

import (
	"fmt"
	"slices"
	"strings"
)

// MaxCount is the size of the largest stack.
const MaxCount = 1 << 15

// State is what all items have in common. The zero value is one uncursed item of
// which the hero knows nothing.
type State struct {
	// Ref is the game's own handle. The library copies it and never reads it.
	Ref Ref `json:"ref,omitempty"`

	Beatitude Beatitude `json:"beatitude,omitempty"`

	// Count is the size of a stack, up to [MaxCount]; 0 means 1, so read it with
	// Quantity. Books, lamps and markers do not stack.
	Count int `json:"count,omitempty"`

	// Gone is set when the item has been used up or destroyed. The game should then
	// drop it from its own lists; until it does, the library passes over it.
	Gone bool `json:"gone,omitempty"`

	// Name is the item's own name, such as a novel's title.
	Name string `json:"name,omitempty"`

	Slot    Slot      `json:"slot,omitempty"`
	Known   Knowledge `json:"known,omitzero"`
	Erosion Erosion   `json:"erosion,omitzero"`

	Greased  bool `json:"greased,omitempty"`
	Artifact bool `json:"artifact,omitempty"`

	// Unpaid means that the item belongs to the shop that the hero is in.
	Unpaid bool `json:"unpaid,omitempty"`

	// MarkedUp makes shops ask more while the item is unidentified. NetHack sets it
	// on one item in four; the library leaves that to the game.
	MarkedUp bool `json:"markedUp,omitempty"`
}

// A Ref is a game's handle for an item or a monster, such as an entity id.
type Ref int64

// Knowledge is what the hero knows of one item. What the hero knows of its kind is
// in [Memory].
type Knowledge struct {
	Look      bool `json:"look,omitempty"` // its label, cover or looks have been seen
	Beatitude bool `json:"beatitude,omitempty"`
	Details   bool `json:"details,omitempty"` // its enchantment, charges or fuel
	Proof     bool `json:"proof,omitempty"`   // whether it is proof against erosion
}

// Erosion is an item's wear, on two tracks that each run from 0 to [MaxErosion].
type Erosion struct {
	Burnt    int  `json:"burnt,omitempty"`    // or rusted, or cracked
	Corroded int  `json:"corroded,omitempty"` // or rotted
	Proof    bool `json:"proof,omitempty"`    // it takes no more
}

// MaxErosion is the last step of wear.
const MaxErosion = 3

// A Beatitude is whether an item is blessed or cursed.
type Beatitude string

// The beatitudes.
const (
	Cursed   Beatitude = "cursed"
	Uncursed Beatitude = ""
	Blessed  Beatitude = "blessed"
)

// String returns "cursed", "uncursed" or "blessed".
func (b Beatitude) String() string {
	if b == Uncursed {
		return "uncursed"
	}
	return string(b)
}

// UnmarshalText reads a beatitude in any letter case, and takes "uncursed" as well as "".
func (b *Beatitude) UnmarshalText(text []byte) error {
	read := Beatitude(strings.ToLower(strings.TrimSpace(string(text))))
	if string(read) == Uncursed.String() {
		read = Uncursed
	}
	*b = read
	return nil
}

// Sign returns -1, 0 or +1 for cursed, uncursed and blessed.
func (b Beatitude) Sign() int {
	switch b {
	case Cursed:
		return -1
	case Blessed:
		return +1
	}
	return 0
}

// Validate reports whether b is one of the three beatitudes.
func (b Beatitude) Validate() error {
	if b != Uncursed && b.Sign() == 0 {
		return fmt.Errorf(`%w: beatitude %q, want "cursed", "blessed" or ""`, ErrInvalid, string(b))
	}
	return nil
}

// A Slot is where an item is worn or held. The zero value is loose in the pack.
type Slot string

// The slots.
const (
	Wielded   Slot = "wielded"
	Alternate Slot = "alternate" // the second weapon, not in hand
	Quiver    Slot = "quiver"
	Cloak     Slot = "cloak"
	Suit      Slot = "suit"
	Shirt     Slot = "shirt"
	Helmet    Slot = "helmet"
	Gloves    Slot = "gloves"
	Boots     Slot = "boots"
	Shield    Slot = "shield"
	Accessory Slot = "accessory" // a ring, amulet or anything else that is put on
)

var slots = []Slot{Wielded, Alternate, Quiver, Cloak, Suit, Shirt, Helmet, Gloves, Boots, Shield, Accessory}

// Common returns s, which makes it part of any [Item] that embeds it.
func (s *State) Common() *State { return s }

// Quantity returns the number of items in the stack, which is 0 once it is gone.
func (s *State) Quantity() int {
	if s.Gone {
		return 0
	}
	return max(s.Count, 1)
}

// Check reports an impossible value. An item's Validate method calls it; it has another
// name so that a type that embeds State does not inherit half a Validate.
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
