package rules

import (
	"fmt"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/flow"
)

// These are the sorts of word that a [Spell] shares with events. A game may add words of its own to all
// but Subject and Mood.
type (
	// A Condition is a fact about a creature, in lower case, such as "blind"; see package item.
	Condition string
	// A DamageType is the cause of damage, such as "fire"; see package event.
	DamageType string
	// A Stat names a number that the game keeps for a creature, such as "str"; see package event.
	Stat string
	// An Alteration is a change to the map, such as "dig"; see package event.
	Alteration string
	// A Subject is what is found, revealed or forgotten, such as "monsters"; see package event.
	Subject string
	// A Mood is how a monster behaves towards the hero, such as "tame"; see package event.
	Mood string
)

// These stats are the attributes, which describe the hero's body and mind.
const (
	Strength     Stat = "str"
	Intelligence Stat = "int"
	Wisdom       Stat = "wis"
	Dexterity    Stat = "dex"
	Constitution Stat = "con"
	Charisma     Stat = "cha"
)

// A Beatitude says whether an item is blessed, uncursed or cursed.
type Beatitude string

// String returns "cursed", "uncursed" or "blessed".
func (b Beatitude) String() string {
	if b == "" {
		return "uncursed"
	}
	return string(b)
}

// UnmarshalText reads a beatitude in any letter case, and takes "uncursed" for "".
func (b *Beatitude) UnmarshalText(text []byte) error {
	if *b = Beatitude(strings.ToLower(strings.TrimSpace(string(text)))); *b == "uncursed" {
		*b = ""
	}
	return nil
}

// Sign returns -1 for cursed, 0 for uncursed and +1 for blessed.
func (b Beatitude) Sign() int {
	switch b {
	case "cursed":
		return -1
	case "blessed":
		return +1
	}
	return 0
}

// Validate returns an error if b is none of the three.
func (b Beatitude) Validate() error {
	if b != "" && b.Sign() == 0 {
		return fmt.Errorf(`%w: beatitude %q, want "cursed", "blessed" or ""`, flow.ErrInvalid, string(b))
	}
	return nil
}
