package ids

import "github.com/inkwick/inkwick/item/notice"

// The scroll of fire.
const (
	FireInHandPretty   notice.ID = "fire.in-hand/pretty"  // the scroll burns in the hero's hands, and does no harm
	FireInHandWarm     notice.ID = "fire.in-hand/warm"    // the blind hero feels the scroll burn, and is not harmed
	FireInHandSteam    notice.ID = "fire.in-hand/steam"   // the scroll boils a little water
	FireVaporizes      notice.ID = "fire.vaporizes"       // the scroll explodes under water
	FireTower          notice.ID = "fire.tower"           // the scroll explodes on the hero's square
	FireMonsterFumbles notice.ID = "fire.monster-fumbles" // a confused monster gets only a harmless flame
	FireUnslime        notice.ID = "fire.unslime"         // Cure: fire burns away the slime that was taking over Who
)

// A blast of fire.
const (
	FireTerrain notice.ID = "fire.terrain" // Terrain: fire touches the square At, which may be off the map
	FireCaught  notice.ID = "fire.caught"  // Sway: the monster is in the flames; it wakes and loses any disguise
	FireResists notice.ID = "fire.resists" // the monster resists, and takes half damage
	FireSlow    notice.ID = "fire.slow"    // Afflict: the fire slows the monster
	FireHeal    notice.ID = "fire.heal"    // Heal: fire heals Who
	FireAnger   notice.ID = "fire.anger"   // Sway: the monster treats the blast as an attack by the hero
	FireNoise   notice.ID = "fire.noise"   // Noise: the bang wakes monsters
)

// What fire does to items.
const (
	FireDries    notice.ID = "fire.dries"            // Change: a wet towel becomes drier
	FireScorches notice.ID = "fire.scorches"         // Change: armor is burnt; N is how badly burnt it is now
	FireProof    notice.ID = "fire.proof"            // Change: armor turns out to be fireproof
	FireSpared   notice.ID = "fire.spared"           // armor is not harmed, and the hero cannot tell why
	FireGlows    notice.ID = "fire.glows"            // the Book of the Dead glows, but does not burn
	FireBurns    notice.ID = "fire.destroys/burns"   // Lose: N items of the stack burn up
	FireIgnites  notice.ID = "fire.destroys/ignites" // Lose: N items of the stack ignite and burst
	FireVapor    notice.ID = "fire.vapour"           // Handle: apply the potion's vapor to the hero, once
	FireUnhurt   notice.ID = "fire.unhurt"           // the burning paper does the hero no harm
	FireSmoke    notice.ID = "fire.smoke"            // smoke rises from the items on the square At
)
