package ids

import "github.com/inkwick/inkwick/item/notice"

// What the plain strikes do. About is the kind whose spell it is, and Caster the monster that has cast it, if any.
const (
	EffectPath           notice.ID = "effect.path"            // Trail: a bolt or a ball reaches At
	EffectDamage         notice.ID = "effect.damage"          // Damage: Who takes N of the damage type Word
	EffectUnharmed       notice.ID = "effect.unharmed"        // damage of the type Word does nothing to Who
	EffectHeal           notice.ID = "effect.heal"            // Heal: Who gains N hit points
	EffectAfflict        notice.ID = "effect.afflict"         // Afflict: Who gets the conditions in Word, for N turns if N is not 0
	EffectCure           notice.ID = "effect.cure"            // Cure: the conditions in Word end for Who
	EffectEase           notice.ID = "effect.ease"            // Cure: the conditions in Word are N turns shorter for Who
	EffectAdjust         notice.ID = "effect.adjust"          // Adjust: the stat Word of Who changes by N, which may be negative
	EffectPush           notice.ID = "effect.push"            // Teleport: Who is pushed to At
	EffectPull           notice.ID = "effect.push/pull"       // Teleport: Who is pulled to At
	EffectTeleport       notice.ID = "effect.teleport"        // Teleport: Who goes to a random square
	EffectTeleportNear   notice.ID = "effect.teleport/near"   // Teleport: Who goes to At, which is nearby
	EffectTeleportChosen notice.ID = "effect.teleport/chosen" // Teleport: Who goes to At, which the caster chose
	EffectTeleportLevel  notice.ID = "effect.teleport/level"  // Teleport: Who goes to another level
	EffectTeleportSwap   notice.ID = "effect.teleport/swap"   // Teleport: Who changes places with the caster, who is on At
	EffectAnchored       notice.ID = "effect.anchored"        // a teleport fails to move Who
	EffectTerrain        notice.ID = "effect.terrain"         // Terrain: make the change Word on At, with the amount N
	EffectSummon         notice.ID = "effect.summon"          // Summon: create N creatures of the species Word beside At
	EffectNoneFound      notice.ID = "effect.none-found"      // a search finds no monster of the sort that it looks for
	RevealSome           notice.ID = "effect.reveal"          // Reveal: show the N monsters that a search has found
)

// WordSeparator stands between conditions in a Word. A step sends an event for each condition, but only the first
// has text, so its Word lists them all.
const WordSeparator = ", "
