package item

import "github.com/inkwick/inkwick/item/rules"

// A Condition is a fact about the hero or a monster that some rule reads. The game
// states each one: the library never works one out from the pack, and ignores any
// that it does not know, so a game may add its own.
type Condition = rules.Condition

// Conditions is a set of conditions: Conditions{Blind, Confused}. See [rules.Set].
type Conditions = rules.Set[Condition]

// Passing states of the hero or a monster.
const (
	Blind         Condition = "blind" // or without eyes
	Confused      Condition = "confused"
	Deaf          Condition = "deaf"
	Stunned       Condition = "stunned"
	Hallucinating Condition = "hallucinating"
	Glib          Condition = "glib"   // has greasy fingers
	Slimed        Condition = "slimed" // is turning into green slime
	Swallowed     Condition = "swallowed"
	Underwater    Condition = "underwater"
	Invisible     Condition = "invisible" // and unable to see it
	Punished      Condition = "punished"  // has a ball and chain
	Polymorphed   Condition = "polymorphed"
	Fleeing       Condition = "fleeing"
	Helpless      Condition = "helpless" // cannot move
	Studying      Condition = "studying" // is in the middle of a study at this moment
	Babbling      Condition = "babbling"
	Fast          Condition = "fast" // is hasted or fast by nature, and not by gear
	Levitating    Condition = "levitating"
	Sick          Condition = "sick"
	Vomiting      Condition = "vomiting"
	Stoned        Condition = "stoned"    // is turning to stone
	Stuck         Condition = "stuck"     // is in a monster's grip, or has no ground to jump from
	Overtaxed     Condition = "overtaxed" // carries too much to cast: in NetHack, 2.5 times what is no burden
)

// States that an event can bring about and no rule reads.
const (
	Asleep    Condition = "asleep"
	Paralyzed Condition = "paralyzed"
	Slowed    Condition = "slowed"
	Doomed    Condition = "doomed"     // will die on returning to natural form
	Hasted    Condition = "hasted"     // is very fast, and so counts as [Fast] too
	CanLand   Condition = "can-land"   // may end this levitation at will
	Detecting Condition = "detecting"  // senses every monster of the level
	Cancelled Condition = "cancelled"  // has lost its magical powers
	NullMagic Condition = "null-magic" // is shielded against magic
	Resistant Condition = "resistant"  // resists fire, sleep, cold, shock and acid
)

// Properties, from whatever source.
const (
	FireResistant   Condition = "fire-resistant"
	ColdResistant   Condition = "cold-resistant"
	MagicResistant  Condition = "magic-resistant"
	PoisonResistant Condition = "poison-resistant"
	PoisonImmune    Condition = "poison-immune"
	SleepResistant  Condition = "sleep-resistant"
	ShockResistant  Condition = "shock-resistant"
	DrainResistant  Condition = "drain-resistant"
	Reflecting      Condition = "reflecting"    // turns rays back
	DoubleSpell     Condition = "double-spell"  // the hero's spells do twice the damage
	HalfPhysical    Condition = "half-physical" // takes half of physical damage
	HalfSpell       Condition = "half-spell"    // takes half of magical damage
	FreeAction      Condition = "free-action"
	TeleportControl Condition = "teleport-control"
	Unchanging      Condition = "unchanging"
	FoodSense       Condition = "food-sense" // will be warned of bad food
)

// Facts about a body.
const (
	NoHands      Condition = "no-hands"
	NoFreeHand   Condition = "no-free-hand"
	CannotWield  Condition = "cannot-wield" // is tiny, or has a weapon welded to the hand
	Mute         Condition = "mute"
	NoSmell      Condition = "no-smell"
	Humanoid     Condition = "humanoid"
	Nonhuman     Condition = "nonhuman"   // is polymorphed into neither a human nor an elf
	Formless     Condition = "formless"   // no chain holds it
	Intangible   Condition = "intangible" // rocks pass through it
	Demon        Condition = "demon"
	LawfulMinion Condition = "lawful-minion" // an angel or other servant of a lawful god
	GoldGolem    Condition = "gold-golem"
	LightHating  Condition = "light-hating" // as a gremlin
	FireHeals    Condition = "fire-heals"   // as an iron golem
	FireSlows    Condition = "fire-slows"   // as a flesh golem
	Mindless     Condition = "mindless"     // or an animal
	Undead       Condition = "undead"
	Nonliving    Condition = "nonliving" // is undead, a golem or a vortex
	Shapechanger Condition = "shapechanger"
	Small        Condition = "small" // is smaller than a human
	Spellcaster  Condition = "spellcaster"
)

// What is worn or carried.
const (
	WearsGloves     Condition = "gloves"
	WearsLenses     Condition = "lenses"
	WearsSunglasses Condition = "sunglasses"
	WearsDunceCap   Condition = "dunce-cap"
	WearsHardHelmet Condition = "hard-helmet" // of metal or glass
	WearsSoftHelmet Condition = "soft-helmet"
	ShirtShowing    Condition = "shirt-showing"
	PlainShirt      Condition = "plain-shirt"  // the shirt is not a Hawaiian one
	Wrapped         Condition = "wrapped"      // wears mummy wrapping, which invisibility cannot hide
	MindBlocked     Condition = "mind-blocked" // wears something that blocks clairvoyance
	HasAmulet       Condition = "amulet"       // the Amulet of Yendor
	HasGold         Condition = "has-gold"     // in containers too
	HasMarker       Condition = "has-marker"
)

// The hero's history.
const (
	Novice     Condition = "novice"     // has under 2000 points (a wizard: 1000), at 4 a point of experience
	Illiterate Condition = "illiterate" // has read nothing yet
	Petless    Condition = "petless"    // has never had a pet
	Weaponless Condition = "weaponless" // has never hit with a weapon
	Paimon     Condition = "paimon"     // has bound that spirit of books
	Gifted     Condition = "gifted"     // learns related spells like an adept of every school
)

// How a monster stands to the hero.
const (
	Seen        Condition = "seen"         // the hero sees it
	Sensed      Condition = "sensed"       // the hero knows of it by telepathy or the like
	InView      Condition = "in-view"      // the hero sees its square
	InLine      Condition = "in-line"      // the hero has a clear line to its square, light or no light
	Peaceful    Condition = "peaceful"     // pets too
	Holding     Condition = "holding"      // it holds the hero
	Held        Condition = "held"         // the hero holds it
	Cornered    Condition = "cornered"     // it has no square to move to
	KnowsBarred Condition = "knows-barred" // it has learnt that teleporting fails here
	Shopkeeper  Condition = "shopkeeper"
	AtPost      Condition = "keeper"     // a shopkeeper in the shop, a temple priest or a vault guard
	Untameable  Condition = "untameable" // can be calmed, but is never a pet
	Implacable  Condition = "implacable" // cannot even be calmed
	Fearless    Condition = "fearless"   // ignores a scroll of scare monster on the floor
)
