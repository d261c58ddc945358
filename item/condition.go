package item

import "github.com/inkwick/inkwick/item/rules"

// A Condition is a fact about the hero or a monster, such as being blind. The game lists those that it has in
// [Hero.Is] and [Monster.Is], and may add its own. The library never works one out from the pack.
type Condition = rules.Condition

// Conditions is a [rules.Set] of conditions, such as Conditions{Blind, Confused}.
type Conditions = rules.Set[Condition]

// These are temporary states.
const (
	Blind         Condition = "blind" // cannot see, or has no eyes
	Confused      Condition = "confused"
	Deaf          Condition = "deaf"
	Stunned       Condition = "stunned"
	Hallucinating Condition = "hallucinating"
	Glib          Condition = "glib"      // has greasy fingers
	Slimed        Condition = "slimed"    // is turning into green slime
	Swallowed     Condition = "swallowed" // is inside a monster
	Underwater    Condition = "underwater"
	Invisible     Condition = "invisible"   // and cannot see invisible things
	Punished      Condition = "punished"    // is chained to an iron ball
	Polymorphed   Condition = "polymorphed" // has been changed into another form
	Fleeing       Condition = "fleeing"
	Helpless      Condition = "helpless" // cannot move
	Studying      Condition = "studying" // is in the middle of studying a book
	Babbling      Condition = "babbling" // cannot focus on a book
	Fast          Condition = "fast"     // is hasted or fast by nature; speed from gear does not count
	Levitating    Condition = "levitating"
	Sick          Condition = "sick"
	Vomiting      Condition = "vomiting"
	Stoned        Condition = "stoned"    // is turning to stone
	Stuck         Condition = "stuck"     // is in a monster's grip, or has no ground to jump from
	Overtaxed     Condition = "overtaxed" // carries too much to cast spells
)

// Events can give a creature these states, and the game decides what they do. So list a monster that is Paralyzed
// as [Helpless] too, for example.
const (
	Asleep    Condition = "asleep"
	Paralyzed Condition = "paralyzed"
	Slowed    Condition = "slowed"
	Doomed    Condition = "doomed"     // will die on returning to its natural form
	Hasted    Condition = "hasted"     // is very fast, and so counts as Fast too
	CanLand   Condition = "can-land"   // may end this levitation at will
	Detecting Condition = "detecting"  // senses every monster of the level
	Cancelled Condition = "cancelled"  // has lost its magical powers
	NullMagic Condition = "null-magic" // is shielded against magic
	Resistant Condition = "resistant"  // resists fire, sleep, cold, shock and acid
)

// These are resistances and other powers, from any source.
const (
	FireResistant   Condition = "fire-resistant"
	ColdResistant   Condition = "cold-resistant"
	MagicResistant  Condition = "magic-resistant"
	PoisonResistant Condition = "poison-resistant"
	PoisonImmune    Condition = "poison-immune"
	SleepResistant  Condition = "sleep-resistant"
	ShockResistant  Condition = "shock-resistant"
	DrainResistant  Condition = "drain-resistant"  // cannot lose a level to life draining
	Reflecting      Condition = "reflecting"       // turns rays back
	DoubleSpell     Condition = "double-spell"     // the hero's spells do twice the damage
	HalfPhysical    Condition = "half-physical"    // takes half of physical damage
	HalfSpell       Condition = "half-spell"       // takes half of magical damage
	FreeAction      Condition = "free-action"      // resists paralysis
	TeleportControl Condition = "teleport-control" // can choose where a teleport leads
	Unchanging      Condition = "unchanging"       // cannot change form
	FoodSense       Condition = "food-sense"       // will be warned of bad food
)

// These are facts about a creature's body.
const (
	NoHands      Condition = "no-hands"
	NoFreeHand   Condition = "no-free-hand" // has hands, but they are stuck to cursed gear
	CannotWield  Condition = "cannot-wield" // is tiny, or has a cursed weapon stuck to the hand
	Mute         Condition = "mute"
	NoSmell      Condition = "no-smell"
	Humanoid     Condition = "humanoid"
	Nonhuman     Condition = "nonhuman"   // is polymorphed into neither a human nor an elf
	Formless     Condition = "formless"   // has no body that a chain can hold
	Intangible   Condition = "intangible" // lets falling rocks pass through it
	Demon        Condition = "demon"
	LawfulMinion Condition = "lawful-minion" // an angel or other servant of a lawful god
	GoldGolem    Condition = "gold-golem"
	LightHating  Condition = "light-hating" // is hurt by light
	FireHeals    Condition = "fire-heals"
	FireSlows    Condition = "fire-slows"
	Mindless     Condition = "mindless" // has no mind, or is an animal
	Undead       Condition = "undead"
	Nonliving    Condition = "nonliving" // is undead, a golem or a vortex
	Shapechanger Condition = "shapechanger"
	Small        Condition = "small" // is smaller than a human
	Spellcaster  Condition = "spellcaster"
)

// These say what a creature wears or carries.
const (
	WearsGloves     Condition = "gloves"
	WearsLenses     Condition = "lenses"
	WearsSunglasses Condition = "sunglasses"
	WearsDunceCap   Condition = "dunce-cap"
	WearsHardHelmet Condition = "hard-helmet" // a helmet of metal or glass
	WearsSoftHelmet Condition = "soft-helmet"
	ShirtShowing    Condition = "shirt-showing" // a shirt with nothing over it
	PlainShirt      Condition = "plain-shirt"   // the shirt is not a Hawaiian one
	Wrapped         Condition = "wrapped"       // wears mummy wrapping, which invisibility cannot hide
	MindBlocked     Condition = "mind-blocked"  // wears something that blocks clairvoyance
	HasAmulet       Condition = "amulet"        // NetHack's Amulet of Yendor
	HasGold         Condition = "has-gold"      // any gold, even in a container
	HasMarker       Condition = "has-marker"
)

// These are facts about the hero's past.
const (
	Novice     Condition = "novice"     // is new to the game, and gets a vaguer message when magic finds no target
	Illiterate Condition = "illiterate" // has read nothing yet
	Petless    Condition = "petless"    // has never had a pet
	Weaponless Condition = "weaponless" // has never hit with a weapon
	Paimon     Condition = "paimon"     // is allied with dNetHack's spirit of books
	Gifted     Condition = "gifted"     // is adept in every school; see rules.RelatedForAdepts
)

// These describe a monster in relation to the hero.
const (
	Seen        Condition = "seen"         // the hero sees it
	Sensed      Condition = "sensed"       // the hero knows of it by telepathy or the like
	InView      Condition = "in-view"      // the hero sees its square
	InLine      Condition = "in-line"      // nothing blocks the line from the hero to its square, which may be dark
	Peaceful    Condition = "peaceful"     // it does not attack the hero; pets are peaceful too
	Holding     Condition = "holding"      // it holds the hero
	Held        Condition = "held"         // the hero holds it
	Cornered    Condition = "cornered"     // it has no square to move to
	KnowsBarred Condition = "knows-barred" // it has learned that teleporting fails on this level
	Shopkeeper  Condition = "shopkeeper"
	AtPost      Condition = "keeper"     // it is a shopkeeper in the shop, a temple priest or a vault guard
	Untameable  Condition = "untameable" // it can be made peaceful, but never a pet
	Implacable  Condition = "implacable" // it cannot even be made peaceful
	Fearless    Condition = "fearless"   // it ignores a scroll of scare monster on the floor
)
