package rules

// A Family says whom a [Spell] reaches.
type Family string

// These families do what is written and no more. A bolt and a ball need the game's map, in item.Scene.Square.
const (
	FamilySelf Family = "self" // the caster
	FamilyBolt Family = "bolt" // a line through a chosen square, as far as a wall or the first creature
	FamilyBall Family = "ball" // a circle around a chosen square or the caster, as far as the walls
)

// These are NetHack's families.
const (
	FamilyStatus Family = "status" // "self" with the strike "afflict"
	FamilyCure   Family = "cure"   // "self" with the strike "cure"
	FamilyBeam   Family = "beam"   // goes in one of eight directions, strikes each creature, and stops at a wall
	FamilyRay    Family = "ray"    // is like a beam, but bounces off walls, perhaps back at the caster
	FamilyChain  Family = "chain"  // spreads from the caster, and leaps from creature to creature
)

// These families of NetHack's have no strike, and only the hero can cast them.
const (
	FamilyScroll      Family = "scroll"      // works like a scroll; improved, like a blessed one
	FamilySearch      Family = "search"      // shows monsters or objects; with ImprovedDice, senses monsters for that many turns
	FamilyReveal      Family = "reveal"      // shows what is hidden nearby, or the map around the hero
	FamilyProtection  Family = "protection"  // improves armor class for a while; improved, for twice as long
	FamilyRestoration Family = "restoration" // restores one drained attribute; improved, all of them
	FamilyFamiliar    Family = "familiar"    // makes a pet
	FamilyJump        Family = "jump"        // moves the hero to a square nearby; improved, further with each skill
)

// These limit a spell's Range and Radius. A formula that gives more counts as the limit.
const (
	MaxRange  = 1000
	MaxRadius = 100
)
