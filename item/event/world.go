package event

import "github.com/inkwick/inkwick/item"

// Summon makes Count monsters beside At.
type Summon struct {
	item.Notice
	Count int

	// Species is empty for random monsters. It is one of the constants below, or a name that the
	// game itself has given for genocide.
	Species string

	// Mood is empty for the attitude that such a monster would have anyway. Tame lights
	// are also cancelled, so that they cannot explode.
	Mood Mood

	// Bare monsters have no belongings.
	Bare bool

	// Turns, if not 0, is how long they stay. A hostile one that is so summoned is hasted.
	Turns int

	// Domestic asks for the hero's usual kind of pet. Lift is how much harder than is usual on this level a random
	// monster may be.
	Domestic bool
	Lift     int

	// Reply: the hero sees or senses any of them, which identifies the scroll.
	Noticed bool
}

// The species that the rules summon by name.
const (
	AcidBlob    = "acid blob"
	YellowLight = "yellow light"
	BlackLight  = "black light"
	Djinni      = "djinni" // with the mood Generous, it grants a wish instead of staying
)

// Noise wakes the monsters whose [item.Point.DistanceSquared] from At is less than RangeSquared.
type Noise struct {
	item.Notice
	RangeSquared int
}

// WholeLevel is a [Noise.RangeSquared] that no distance reaches.
const WholeLevel = 1<<31 - 1

// Terrain changes the map at or around At. Its id has the particulars.
type Terrain struct {
	item.Notice
	Change Alteration

	// Radius is that of an item.Circle around At. It is 0 for a change to At alone, and for
	// ShowDoors, EraseWards and ScrambleWards, which cover the level.
	Radius int

	// Ward goes with [DrawWard]. If it is empty, the game picks a sign that the hero does
	// not know: a meaningless one if the hero is hallucinating.
	Ward item.Ward

	// Reply: something changed, which identifies a scroll of flood.
	Changed bool
}

// An Alteration is a change to the map.
type Alteration string

// The alterations.
const (
	Brighten    Alteration = "brighten"
	Darken      Alteration = "darken"
	DropBoulder Alteration = "drop-boulder"
	DropRocks   Alteration = "drop-rocks" // N of them
	// Scorch burns webs and closed doors, melts ice, boils pools down to pits, and may dry
	// fountains.
	Scorch Alteration = "scorch"
	// Flood turns plain, empty floor d moves from At into a pool with chance 1 in d+1. With
	// a Radius, At itself is spared.
	Flood Alteration = "flood"
	// Freeze turns a pool to ice and lava to floor, and shatters a closed door.
	Freeze Alteration = "freeze"
	// Dig turns rock into a passage, and a wall or a door into a doorway. In a maze, a wall becomes floor.
	Dig           Alteration = "dig"
	DigHole       Alteration = "dig-hole" // down through the floor
	BreakDoor     Alteration = "break-door"
	UnlockDoor    Alteration = "unlock-door"
	LockDoor      Alteration = "lock-door" // in a doorway, shut or make one if nothing is in the way
	Drain         Alteration = "drain"
	ShowDoors     Alteration = "show-doors"
	RaiseAltar    Alteration = "raise-altar"
	DrawWard      Alteration = "draw-ward"
	EraseWards    Alteration = "erase-wards"
	ScrambleWards Alteration = "scramble-wards"
)

// Cloud releases poison gas at At. It spreads over Squares open squares or, if that is 0,
// fills those fewer than Radius orthogonal steps away.
type Cloud struct {
	item.Notice
	Squares, Radius int
	Damage, Turns   int
}

// Explode sets off an explosion on At and the eight squares around it. The game passes one of fire or cold to
// fire.Explode.
type Explode struct {
	item.Notice
	Damage int
	Type   DamageType

	// Origin is empty unless a spell has caused it.
	Origin Origin
}

// An Origin is how a spell has caused an explosion.
type Origin string

// The origins.
const (
	FromRay   Origin = "ray"   // a fireball has hit something
	FromSelf  Origin = "self"  // a fireball was aimed at the hero
	FromBurst Origin = "burst" // it is one of several around a chosen square
)

// Reveal shows the player something.
type Reveal struct {
	item.Notice
	What Subject

	// Garbled means that traps are drawn as gold, or that each square of a map shows with
	// chance 1 in 7.
	Garbled bool

	// Radius goes with [Hidden]. Detailed also shows what objects look like, and the monsters of the [Vicinity].
	Radius   int
	Detailed bool
}

// Forget takes some of what the game remembers for the hero.
type Forget struct {
	item.Notice
	What Subject

	// Percent is the share of [Levels] or [Discoveries]. For the [Map] it is 100, or 86 if
	// each square goes with chance 6 in 7.
	Percent int

	// Count is the most [Skills] advances to undo.
	Count int
}

// A Subject is something to find, reveal or forget.
type Subject string

// What detection looks for. Containers and monsters' packs count; the hero's own gold, food
// and magic do not.
const (
	Coins    Subject = "gold"
	Golden   Subject = "golden" // coins and anything made of gold
	Food     Subject = "food"
	Potions  Subject = "potions"
	Traps    Subject = "traps" // trapped doors and boxes too
	Monsters Subject = "monsters"
	Objects  Subject = "objects" // on the floor, buried, or carried by a monster
	Magic    Subject = "magic"   // magical items and spellcasters
)

// What else is revealed or forgotten.
const (
	Map         Subject = "map"      // of this level
	Hidden      Subject = "hidden"   // secret doors and passages, traps and hiding monsters in line with the hero
	Vicinity    Subject = "vicinity" // the map for about 9 columns and 5 rows each way
	Levels      Subject = "levels"
	Discoveries Subject = "discoveries" // those that the game keeps itself
	Skills      Subject = "skills"
	Attributes  Subject = "attributes"
)

// Genocide wipes a species out, now and for the rest of the game.
type Genocide struct {
	item.Notice
	Species string
}

// Special hands the game an effect that is wholly its own, such as a home-made scroll or spell, a
// novel's text or the Book of the Dead. The id says which sort it is. For a home-made scroll or
// spell, About.Kind is the kind of its row, so a host switches on that.
type Special struct {
	item.Notice
	// Confused reports that the hero was confused while reading or casting a home-made scroll or spell.
	Confused bool
	// Beatitude is that of a home-made scroll when it was read.
	Beatitude item.Beatitude
	// Reply: the effect was plain to see, which identifies a home-made scroll or a scroll of
	// recall.
	Obvious bool
}
