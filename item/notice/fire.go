package notice

// The scroll of fire.
const (
	FireInHandBurns    ID = "fire.in-hand/burns"   // the scroll burns the confused hero's hands
	FireInHandPretty   ID = "fire.in-hand/pretty"  // the scroll burns in the hero's hands, and does no harm
	FireInHandWarm     ID = "fire.in-hand/warm"    // the blind hero feels the scroll burn, and is not harmed
	FireInHandSteam    ID = "fire.in-hand/steam"   // the scroll boils a little water
	FireVaporizes      ID = "fire.vaporizes"       // the scroll explodes under water
	FireTower          ID = "fire.tower"           // the scroll explodes on the hero's square
	FireMonsterFumbles ID = "fire.monster-fumbles" // a confused monster gets only a harmless flame
	FireUnslime        ID = "fire.unslime"         // Cure: fire burns away the slime that was taking over Who
)

// A blast of fire.
const (
	FireBlast   ID = "fire.blast"   // show an explosion of strength N around At
	FireTerrain ID = "fire.terrain" // Terrain: fire touches the square At, which may be off the map
	FireCaught  ID = "fire.caught"  // Sway: the monster is in the flames; it wakes and loses any disguise
	FireResists ID = "fire.resists" // the monster resists, and takes half damage
	FireSlow    ID = "fire.slow"    // Afflict: the fire slows the monster
	FireHeal    ID = "fire.heal"    // Heal: fire heals Who
	FireAnger   ID = "fire.anger"   // Sway: the monster treats the blast as an attack by the hero
	FireNoise   ID = "fire.noise"   // Noise: the bang wakes monsters
)

// What fire does to items.
const (
	FireDries    ID = "fire.dries"            // Change: a wet towel becomes drier
	FireScorches ID = "fire.scorches"         // Change: armor is burnt; N is how badly burnt it is now
	FireProof    ID = "fire.proof"            // Change: armor turns out to be fireproof
	FireSpared   ID = "fire.spared"           // armor is not harmed, and the hero cannot tell why
	FireGlows    ID = "fire.glows"            // the Book of the Dead glows, but does not burn
	FireBurns    ID = "fire.destroys/burns"   // Lose: N items of the stack burn up
	FireBoils    ID = "fire.destroys/boils"   // Lose: N items of the stack boil and burst
	FireIgnites  ID = "fire.destroys/ignites" // Lose: N items of the stack ignite and burst
	FireVapor    ID = "fire.vapour"           // Handle: apply the potion's vapor to the hero, once
	FireUnhurt   ID = "fire.unhurt"           // the burning paper does the hero no harm
	FireSmoke    ID = "fire.smoke"            // smoke rises from the items on the square At
)
