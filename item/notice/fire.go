package notice

// The scroll of fire.
const (
	FireInHandBurns    ID = "fire.in-hand/burns"   // it burns the confused hero's hands
	FireInHandPretty   ID = "fire.in-hand/pretty"  // it burns there harmlessly
	FireInHandWarm     ID = "fire.in-hand/warm"    // the same, for a blind hero
	FireInHandSteam    ID = "fire.in-hand/steam"   // it boils off a little water
	FireVaporizes      ID = "fire.vaporizes"       // it goes off under water
	FireTower          ID = "fire.tower"           // it goes off on the hero's square
	FireMonsterFumbles ID = "fire.monster-fumbles" // a confused monster gets only a harmless flame
	FireUnslime        ID = "fire.unslime"         // Cure: the slime is burnt away
)

// A blast.
const (
	FireBlast   ID = "fire.blast"   // show an explosion of strength N around At
	FireTerrain ID = "fire.terrain" // Terrain: fire touches At, which may be off the map
	FireCaught  ID = "fire.caught"  // Sway: the monster is in the flames; it wakes and is unmasked
	FireResists ID = "fire.resists" // its saving throw halves the damage
	FireSlow    ID = "fire.slow"    // Afflict: it is slowed
	FireHeal    ID = "fire.heal"    // Heal: fire heals Who
	FireAnger   ID = "fire.anger"   // Sway: the monster takes it as the hero's attack
	FireNoise   ID = "fire.noise"   // Noise: the bang wakes monsters
)

// Fire among items.
const (
	FireDries    ID = "fire.dries"            // Change: a towel is drier
	FireScorches ID = "fire.scorches"         // Change: armor smoulders; N is its new level of burning
	FireProof    ID = "fire.proof"            // Change: armor proves fireproof
	FireSpared   ID = "fire.spared"           // armor is unaffected, for no visible reason
	FireGlows    ID = "fire.glows"            // the Book of the Dead glows and stays whole
	FireBurns    ID = "fire.destroys/burns"   // Lose: so many of the stack burn
	FireBoils    ID = "fire.destroys/boils"   // Lose: they boil and burst
	FireIgnites  ID = "fire.destroys/ignites" // Lose: they ignite and burst
	FireVapor    ID = "fire.vapour"           // Handle: apply the potion's vapor to the hero, once
	FireUnhurt   ID = "fire.unhurt"           // the burning paper does the hero no harm
	FireSmoke    ID = "fire.smoke"            // smoke rises from the pile at At
)
