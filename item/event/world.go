package event

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Summon tells the game to create Count monsters beside At.
type Summon struct {
	item.Notice
	Count int

	// Species is empty for random monsters. Otherwise it is a constant such as AcidBlob, or a name from your
	// ruleset or your answer to a Species.
	Species string

	// Mood is empty for their usual behavior. A tame YellowLight or BlackLight cannot explode.
	Mood Mood

	Bare     bool // they carry nothing
	Turns    int  // how long they stay, or 0 for no limit
	Domestic bool // create the hero's usual kind of pet

	// ExtraDifficulty raises the limit on how dangerous a random monster may be.
	ExtraDifficulty int

	// Reply: set Noticed if the hero sees or senses any of them. That identifies the scroll.
	Noticed bool
}

// These are the species that the rules summon by name.
const (
	AcidBlob    = "acid blob"
	YellowLight = "yellow light"
	BlackLight  = "black light"
	Djinni      = "djinni" // with the mood Generous, it grants a wish instead of staying
)

// Noise tells the game to wake each monster whose [item.Point.DistanceSquared] from At is less than
// RangeSquared.
type Noise struct {
	item.Notice
	RangeSquared int
}

// WholeLevel is the [Noise.RangeSquared] of a noise that wakes every monster on the level.
const WholeLevel = 1<<31 - 1

// Terrain tells the game to change the map at or around At. The page docs/ids.md has the details of each id.
type Terrain struct {
	item.Notice
	Change Alteration

	// Radius is that of the item.Circle that changes, or 0 for At alone. ShowDoors, EraseWards and ScrambleWards
	// affect the whole level.
	Radius int

	Ward item.Ward // for DrawWard; see docs/variants.md

	// Reply: set Changed if any square changed.
	Changed bool
}

// An Alteration is a change to the map.
type Alteration = rules.Alteration

// These are the changes that a [Terrain] can ask for.
const (
	Brighten    Alteration = "brighten"
	Darken      Alteration = "darken"
	DropBoulder Alteration = "drop-boulder"
	DropRocks   Alteration = "drop-rocks" // N rocks
	// Scorch burns webs and closed doors, melts ice, boils pools down to pits, and may dry fountains.
	Scorch Alteration = "scorch"
	// Flood turns floor into pools; see docs/variants.md.
	Flood Alteration = "flood"
	// Freeze turns a pool to ice and lava to floor, and shatters a closed door.
	Freeze Alteration = "freeze"
	// Dig turns rock into a passage, and a wall or a door into a doorway. In a maze, a wall becomes floor.
	Dig           Alteration = "dig"
	DigHole       Alteration = "dig-hole" // dig down through the floor
	BreakDoor     Alteration = "break-door"
	UnlockDoor    Alteration = "unlock-door"
	LockDoor      Alteration = "lock-door"  // in a doorway, first shut or create the door if nothing is in the way
	Drain         Alteration = "drain"      // dry up water
	ShowDoors     Alteration = "show-doors" // reveal the secret doors
	RaiseAltar    Alteration = "raise-altar"
	DrawWard      Alteration = "draw-ward"
	EraseWards    Alteration = "erase-wards"
	ScrambleWards Alteration = "scramble-wards"
)

// Cloud tells the game to create poison gas at At, which lasts for Turns and does Damage. It spreads over Squares
// open squares. If that is 0, it fills those fewer than Radius steps away, without diagonal steps.
type Cloud struct {
	item.Notice
	Squares, Radius int
	Damage, Turns   int
}

// Explode tells the game to set off an explosion on At and the eight squares around it. Pass it to fire.Explode.
// A scene with a map never sends it.
type Explode struct {
	item.Notice
	Damage int
	Type   DamageType

	Origin    Origin // empty unless a spell has caused it
	Blameless bool   // the hero did not cause it, so it angers no monster
}

// An Origin is how a spell has caused an explosion.
type Origin string

// These are the origins.
const (
	FromRay   Origin = "ray"   // a fireball has hit something
	FromSelf  Origin = "self"  // a fireball was aimed at the hero
	FromBurst Origin = "burst" // it is one of several around a chosen square
)

// Reveal tells the game to show the player something, such as the map.
type Reveal struct {
	item.Notice
	What Subject

	// If Garbled is set, draw traps as gold, and show each square of a map only one time in seven.
	Garbled bool

	Radius int // around the hero, if What is Hidden

	// If Detailed is set, also show what the objects look like, and the monsters in the Vicinity.
	Detailed bool

	// Monsters, if it is not empty, are the only monsters to show.
	Monsters []item.Who
}

// Forget tells the game to make the hero forget something, such as the map.
type Forget struct {
	item.Notice
	What Subject

	// Percent is how much of the Levels, the Discoveries or the Map to forget. For the Map, 86 stands for six times
	// in seven.
	Percent int

	// Count is the most Skills advances to undo.
	Count int
}

// A Subject is what a [Find], [Reveal] or [Forget] is about.
type Subject = rules.Subject

// Detection looks for these. Include what is in containers and monsters' packs, but not the hero's own gold, food
// and magic.
const (
	Coins    Subject = "gold"
	Golden   Subject = "golden" // coins and anything made of gold
	Food     Subject = "food"
	Potions  Subject = "potions"
	Traps    Subject = "traps" // trapped doors and boxes too
	Monsters Subject = "monsters"
	Objects  Subject = "objects" // items on the floor, buried, or carried by a monster
	Magic    Subject = "magic"   // magical items and spellcasters
)

// These can be revealed or forgotten.
const (
	Map         Subject = "map"      // the map of this level
	Hidden      Subject = "hidden"   // secret doors and passages, traps and hiding monsters in line with the hero
	Vicinity    Subject = "vicinity" // the map for about 9 columns and 5 rows each way
	Levels      Subject = "levels"
	Discoveries Subject = "discoveries" // the identified kinds that your game keeps itself
	Skills      Subject = "skills"
	Attributes  Subject = "attributes"
)

// Genocide tells the game to kill every monster of a species, and never to create another.
type Genocide struct {
	item.Notice
	Species string
}

// Special tells the game to carry out an effect that the library has no rule for. The id says which. For your own
// scroll or spell, switch on About.Kind. For the strike "special", Word is the step's name and N its dice.
type Special struct {
	item.Notice
	// Confused and Beatitude describe the hero and the item, when it is your own scroll or spell.
	Confused  bool
	Beatitude item.Beatitude
	// Creatures and Squares are those that a spell's step has reached.
	Creatures []item.Who
	Squares   []item.Point
	// Reply: set Obvious if the hero could see the effect. That identifies the scroll.
	Obvious bool
}
