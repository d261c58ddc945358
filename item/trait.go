package item

import "github.com/inkwick/inkwick/item/rules"

// A Trait is a fact about [Gear] that some rule asks for. The library knows a game's weapons and armor only by
// their traits, and none is required.
type Trait string

// Traits is a [rules.Set] of traits.
type Traits = rules.Set[Trait]

// These traits matter to scrolls that enchant items or remove curses.
const (
	Attuned    Trait = "attuned"    // it takes enchantment well, as elven gear does
	Magical    Trait = "magical"    // it is armor with a magical power of its own
	Upgrades   Trait = "upgrades"   // enchanting turns it into a better item, as with dragon scales
	Downgrades Trait = "downgrades" // disenchanting turns it into a worse item
	Steadfast  Trait = "steadfast"  // it is a weapon that cannot be disenchanted
	Welds      Trait = "welds"      // it is not a weapon, but sticks to the hand like one when cursed
	Active     Trait = "active"     // it is in use without being worn or wielded, as a leash is
	Radiant    Trait = "radiant"    // it shines by itself
)

// These traits say how gear wears out. Give an item one of them at most. The first three raise
// [Erosion.Burnt], and the other two raise [Erosion.Corroded].
const (
	Flammable Trait = "flammable"
	Rusts     Trait = "rusts"
	Cracks    Trait = "cracks"
	Rots      Trait = "rots"
	Corrodes  Trait = "corrodes"
)

// These traits say how a wand, a ring or a tool is recharged.
const (
	Aimed       Trait = "aimed"       // a wand that is zapped in a direction
	Wishing     Trait = "wishing"     // a wand that grants wishes
	Enchantable Trait = "enchantable" // a ring that has an enchantment, such as +2
	Kit         Trait = "kit"         // a tinning kit or a camera
	Store       Trait = "store"       // a horn of plenty, a bag of tricks or a can of grease
	Instrument  Trait = "instrument"  // a magical musical instrument
	Orb         Trait = "orb"         // a crystal ball
	Bell        Trait = "bell"        // NetHack's Bell of Opening
)

// These traits matter to spells.
const (
	Metal      Trait = "metal"      // armor made of metal, which hinders casting while it is worn
	Robe       Trait = "robe"       // a cloak that helps casting while it is worn
	Staff      Trait = "staff"      // a weapon that helps casting while it is wielded
	Shockproof Trait = "shockproof" // a wand or ring that lightning does not harm
)

// These traits matter to fire, and to refilling a lamp.
const (
	Wick         Trait = "wick"         // a candle, which fire lights
	Slime        Trait = "slime"        // a glob of green slime, which fire boils
	Transforming Trait = "transforming" // water whose vapor would change the hero's shape
	Diluted      Trait = "diluted"      // a potion that has been watered down
)
