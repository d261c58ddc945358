package event

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Fits asks the game whether the square At suits a purpose, such as landing a teleport. Package notice has each
// id's question. A scene with a map never sends it.
type Fits struct {
	item.Notice

	OK bool // Reply: the default is true.
}

// Find asks the game whether the level has any of What.
type Find struct {
	item.Notice
	What Subject

	Found Finding // Reply: the default is Nowhere.
}

// A Finding is the answer to a [Find].
type Finding string

// Answer with the first of these that applies.
const (
	Elsewhere Finding = "elsewhere" // there is some on a square other than the hero's
	Here      Finding = "here"      // there is some on the hero's square
	Stale     Finding = "stale"     // the hero's map still shows some; erase that now. Not for traps
	Nowhere   Finding = ""
)

// Species asks the game which species match the text in Word, in any letter case, for a scroll of genocide. The id
// gives the question.
type Species struct {
	item.Notice

	// Reply: the species that match, in your game's own order. The default is none.
	Matches []Breed
}

// A Breed describes one of your game's species of monster.
type Breed struct {
	Name string
	Is   BreedTraits
}

// A BreedTrait is a fact about a species that matters to genocide.
type BreedTrait string

// BreedTraits is a [rules.Set] of traits.
type BreedTraits = rules.Set[BreedTrait]

// These are the traits.
const (
	Protected BreedTrait = "protected" // cannot be wiped out
	Genocided BreedTrait = "genocided"
	Extinct   BreedTrait = "extinct"
	Unique    BreedTrait = "unique"
	Human     BreedTrait = "human"
	Demon     BreedTrait = "demon"
	Own       BreedTrait = "own"  // the species of the hero's role or race
	Form      BreedTrait = "form" // the species that the hero has been turned into
)
