package variant

// BlindFailure says what a blind hero is told when a lamp does not light.
type BlindFailure string

// What a blind hero is told.
const (
	FailsVaguely  BlindFailure = "vague"  // that nothing seems to happen
	FailsSilently BlindFailure = "silent" // nothing
	FailsOpenly   BlindFailure = "told"   // the same as a hero who can see
)

// Telltale says when lighting a lamp shows the hero whether it is blessed or cursed.
type Telltale string

// When the beatitude shows.
const (
	TellsNever      Telltale = "never"
	TellsOnFailure  Telltale = "failure"  // when it sputters and fails to light
	TellsOnLighting Telltale = "lighting" // when the hero sees it sputter or light
)

// EmptyNote says what the hero remembers after trying to light an empty lamp.
type EmptyNote string

// What the hero remembers.
const (
	NoteNothing EmptyNote = "nothing"
	NoteFuel    EmptyNote = "fuel"  // the amount of its fuel, from then on
	NoteEmpty   EmptyNote = "empty" // that it is empty, until it is next lit
)

// Rubbing says what happens when the hero rubs a magic lamp, in which a spirit called a djinni lives.
type Rubbing string

// What rubbing does. With all but the last, the djinni comes out one time in three, and the lamp may smoke if it does not.
const (
	RubSmokes          Rubbing = "smokes"           // smoke identifies nothing
	RubIdentifiesMagic Rubbing = "identifies-magic" // smoke identifies the magic lamp
	RubIdentifiesBoth  Rubbing = "identifies-both"  // smoke or a release identifies the oil lamp too
	RubReleases        Rubbing = "releases"         // the djinni comes at the first rub
)

// Djinni says how the mood of a released djinni is rolled. The mood decides whether it grants a wish.
type Djinni string

// The ways of rolling.
const (
	DjinniClassic Djinni = "classic" // as in NetHack
	DjinniLucky   Djinni = "lucky"   // the hero's luck changes the odds
	DjinniPercent Djinni = "percent" // with one d100, which makes the djinni of a cursed lamp hostile 83% of the time
)
