package event

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Fits asks the game whether the square At suits the purpose that the id names.
type Fits struct {
	item.Notice

	// Reply; the preset is true.
	OK bool
}

// Find asks the game whether the level has any of something.
type Find struct {
	item.Notice
	What Subject

	// Reply; the preset is [Nowhere].
	Found Finding
}

// A Finding is where something is. The first that applies is the answer.
type Finding string

// The findings.
const (
	Elsewhere Finding = "elsewhere" // there is some off the hero's square
	Here      Finding = "here"      // there is some on it
	Stale     Finding = "stale"     // the hero's map still shows some, which the game now wipes; never for traps
	Nowhere   Finding = ""
)

// Species asks the game's bestiary. The id says what for; Word is the text to look up, with
// its spacing tidied, in which letter case should not matter.
type Species struct {
	item.Notice

	// Reply, in the game's own order; the preset is none.
	Matches []Breed
}

// A Breed is one species of the game's bestiary.
type Breed struct {
	Name string
	Is   BreedTraits
}

// A BreedTrait is a fact about a species that genocide reads.
type BreedTrait string

// BreedTraits is a set of them; see [rules.Set].
type BreedTraits = rules.Set[BreedTrait]

// The traits of a species.
const (
	Protected BreedTrait = "protected" // cannot be wiped out
	Genocided BreedTrait = "genocided"
	Extinct   BreedTrait = "extinct"
	Unique    BreedTrait = "unique"
	Human     BreedTrait = "human"
	Demon     BreedTrait = "demon"
	Own       BreedTrait = "own"  // the hero's role or race
	Form      BreedTrait = "form" // the shape of the polymorphed hero
)
