package item

import "github.com/inkwick/inkwick/item/rules"

// A Trait is a fact about [Gear] that some rule reads.
type Trait string

// Traits is a set of traits: Traits{Attuned, Flammable}. See [rules.Set].
type Traits = rules.Set[Trait]

// Traits that enchanting and uncursing read.
const (
	Attuned    Trait = "attuned"    // takes enchantment well, as elven gear does
	Magical    Trait = "magical"    // armor with a power of its own
	Upgrades   Trait = "upgrades"   // enchanting turns it into a better thing, as dragon scales
	Downgrades Trait = "downgrades" // disenchanting turns it into a worse one
	Steadfast  Trait = "steadfast"  // a weapon that cannot be disenchanted
	Welds      Trait = "welds"      // no weapon, but sticks to the hand when cursed
	Active     Trait = "active"     // neither worn nor wielded, but in use, as a leash
	Radiant    Trait = "radiant"    // shines by itself
)

// How gear wears out; it has at most one of these. The first three use
// [Erosion.Burnt] and the others [Erosion.Corroded].
const (
	Flammable Trait = "flammable"
	Rusts     Trait = "rusts"
	Cracks    Trait = "cracks"
	Rots      Trait = "rots"
	Corrodes  Trait = "corrodes"
)

// How a wand, ring or tool takes a charge.
const (
	Aimed       Trait = "aimed"       // a wand that is zapped in a direction
	Wishing     Trait = "wishing"     // a wand of wishing
	Enchantable Trait = "enchantable" // a ring that has an enchantment
	Kit         Trait = "kit"         // a tinning kit or camera
	Store       Trait = "store"       // a horn of plenty, bag of tricks or can of grease
	Instrument  Trait = "instrument"  // a magical instrument
	Orb         Trait = "orb"         // a crystal ball
	Bell        Trait = "bell"        // the Bell of Opening
)

// Traits that casting reads.
const (
	Metal      Trait = "metal"      // worn armor of metal hinders casting
	Robe       Trait = "robe"       // a worn cloak that helps it
	Staff      Trait = "staff"      // a wielded weapon that helps it
	Shockproof Trait = "shockproof" // a wand or ring that lightning spares
)

// Traits that fire and refilling read.
const (
	Wick         Trait = "wick"         // a candle, which catches light
	Slime        Trait = "slime"        // a glob of green slime, which boils
	Transforming Trait = "transforming" // water whose vapor would change the hero's shape
	Diluted      Trait = "diluted"      // a weak potion
)
