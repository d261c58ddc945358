package event

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Fits asks the game whether the square At suits a purpose, such as landing a teleport. Package notice has each
// id's exact question. A scene with a map never sends it.
type Fits struct {
	item.Notice

	// Reply: whether the square is suitable. The default is true.
	OK bool
}

// Find asks the game whether the level has any of What, for a scroll or spell of detection.
type Find struct {
	item.Notice
	What Subject

	// Reply: where it is. The default is Nowhere.
	Found Finding
}

// A Finding is the answer to a [Find]. Answer with the first of the constants that applies.
type Finding string

// The answers to a [Find].
const (
	Elsewhere Finding = "elsewhere" // there is some on a square other than the hero's
	Here      Finding = "here"      // there is some on the hero's square
	Stale     Finding = "stale"     // the hero's map still shows some; erase that now. Not for traps
	Nowhere   Finding = ""
)

// Species asks the game which species of monster match the text in Word, for a scroll of genocide. The id gives the
// question. Ignore the text's letter case.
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

// BreedTraits is a set of [BreedTrait] values; see [rules.Set].
type BreedTraits = rules.Set[BreedTrait]

// The traits of a species.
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
