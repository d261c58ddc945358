package ids

import "github.com/inkwick/inkwick/item/notice"

// An attempt to cast the spell About.
const (
	SpellFading           notice.ID = "spell.fading"                   // the hero's memory of the spell has begun to fade; N is 1
	SpellFadingDim        notice.ID = "spell.fading/dim"               // the memory of the spell is dim; N is 2
	SpellFadingHard       notice.ID = "spell.fading/hard"              // the spell is hard to remember; N is 3
	SpellFadingLast       notice.ID = "spell.fading/last"              // the spell is nearly forgotten; N is 4
	SpellAmulet           notice.ID = "spell.amulet"                   // the Amulet, the goal of NetHack, drains some of the hero's energy
	SpellEnergy           notice.ID = "spell.energy"                   // Energy: the hero spends energy
	SpellHunger           notice.ID = "spell.hunger"                   // Adjust: the hero uses N nutrition
	SpellReady            notice.ID = "spell.ready"                    // the hero's skill in the school Word can now be raised
	SpellAdvance          notice.ID = "spell.advance"                  // Advance: the hero's skill in the school Word rises
	SpellRefusedUnreached notice.ID = "spell.refused/energy/unreached" // the hero's maximum energy has never been enough for the spell
	SpellRefusedLost      notice.ID = "spell.refused/energy/lost"      // the hero's maximum energy was once enough, but no longer is
	SpellRefusedHopeless  notice.ID = "spell.refused/hopeless"         // the spell has no chance, in a game where a hard spell costs more
)

// Aiming a spell.
const (
	SpellReleased notice.ID = "spell.released" // the player gave no direction, but the spell goes off
	SpellBlocked  notice.ID = "spell.blocked"  // the hero's gear, state or surroundings waste the spell
	SpellTooFar   notice.ID = "spell.too-far"  // the chosen square is out of reach
	SpellUnfit    notice.ID = "spell.unfit"    // the chosen square does not suit the spell
)

// A spell on its way over the map.
const (
	SpellBeam         notice.ID = "spell.beam"          // Zap: the hero fires a beam
	SpellRay          notice.ID = "spell.ray"           // Zap: the hero fires a ray
	SpellChain        notice.ID = "spell.chain"         // Zap: the hero fires chain lightning
	SpellPath         notice.ID = "spell.path"          // Trail: the spell enters the square At
	SpellBounce       notice.ID = "spell.bounce"        // Trail: a ray bounces in the square At
	SpellDoor         notice.ID = "spell.door"          // a door stops a ray
	SpellDoorBroken   notice.ID = "spell.door/broken"   // Terrain: a door breaks
	SpellDoorUnlocked notice.ID = "spell.door/unlocked" // Terrain: a door is unlocked, if it was locked
	SpellDoorLocked   notice.ID = "spell.door/locked"   // Terrain: a door or doorway is locked
	SpellDig          notice.ID = "spell.dig"           // Terrain: a square is dug out
	SpellDigHole      notice.ID = "spell.dig/hole"      // Terrain: the floor under the hero is dug through
	SpellRockFalls    notice.ID = "spell.rock-falls"    // a spell that was aimed up brings a rock down on the hero
	SpellPile         notice.ID = "spell.pile"          // Belongings: a beam reaches the items on a square
	SpellExplodeRay   notice.ID = "spell.explode/ray"   // Explode: a fireball has hit something
	SpellExplodeSelf  notice.ID = "spell.explode/self"  // Explode: a fireball was aimed at the hero
	SpellExplodeBurst notice.ID = "spell.explode/burst" // Explode: one explosion of a burst
)

// What a spell does to the creature Who.
const (
	SpellResists      notice.ID = "spell.resists"       // a monster resists the spell
	SpellResistsForce notice.ID = "spell.resists/force" // a monster resists a bolt of force, and the hero can tell
	SpellPack         notice.ID = "spell.pack"          // Belongings: the spell reaches the pack of Who
	SpellKills        notice.ID = "spell.kills"         // Kill: a monster dies outright
	SpellKillsShock   notice.ID = "spell.kills/shock"   // Kill: a monster dies of the shock of changing form
	SpellKillsHero    notice.ID = "spell.kills/hero"    // Die: the hero dies outright
	SpellDrain        notice.ID = "spell.drain"         // Affect: Who loses an experience level
	SpellPolymorph    notice.ID = "spell.polymorph"     // Affect: Who takes a random form
	SpellPush         notice.ID = "spell.push"          // Affect: a monster is thrown N squares
	SpellDread        notice.ID = "spell.dread"         // the living hero is touched by a spell against the undead
	Heal              notice.ID = "heal"                // Heal: Who regains N hit points
	Status            notice.ID = "status"              // Afflict: Who gains the condition Word, which has no id of its own
	StatusHasted      notice.ID = "status/hasted"       // Afflict: Who is hasted
	StatusLevitating  notice.ID = "status/levitating"   // Afflict: Who starts to levitate
	StatusInvisible   notice.ID = "status/invisible"    // Afflict: Who turns invisible
	StatusDetecting   notice.ID = "status/detecting"    // Afflict: Who starts to sense monsters
	StatusSlowed      notice.ID = "status/slowed"       // Afflict: Who slows by one step, from fast to normal or from normal to slow
	StatusCancelled   notice.ID = "status/cancelled"    // Afflict: a monster loses its magical powers
	Cure              notice.ID = "cure"                // Cure: Who loses the condition Word, which has no id of its own
	CureBlind         notice.ID = "cure/blind"          // Cure: blindness ends; a blindfold stays on
	CureDeaf          notice.ID = "cure/deaf"           // Cure: deafness ends
	CureSick          notice.ID = "cure/sick"           // Cure: sickness ends
	CureSlimed        notice.ID = "cure/slimed"         // Cure: turning to slime ends
	CureVomiting      notice.ID = "cure/vomiting"       // Cure: nausea ends
	CureStoned        notice.ID = "cure/stoned"         // Cure: turning to stone ends
	CureFast          notice.ID = "cure/fast"           // Cure: both haste and natural speed end
	SpellReflect      notice.ID = "spell.reflect"       // Who reflects a ray
)

// The spells that are not aimed.
const (
	SpellProtect      notice.ID = "spell.protect"             // Protect: the hero's armor class improves by N
	SpellRestoring    notice.ID = "spell.refreshed"           // the spell that restores attributes starts to work
	SpellRestore      notice.ID = "spell.restore"             // Affect: an attribute is restored
	SpellFamiliar     notice.ID = "spell.familiar"            // Summon: a new pet appears
	SpellJump         notice.ID = "spell.jump"                // Teleport: the hero leaps to At, and can do nothing else in this turn
	RevealMonsters    notice.ID = "scroll.reveal/monsters"    // Reveal: show the level's monsters for a moment
	RevealObjects     notice.ID = "scroll.reveal/objects"     // Reveal: show the level's items
	RevealHidden      notice.ID = "scroll.reveal/hidden"      // Reveal: uncover what is hidden nearby
	RevealVicinity    notice.ID = "scroll.reveal/vicinity"    // Reveal: show the map around the hero
	UnderfootObjects  notice.ID = "scroll.underfoot/objects"  // the only items are on the hero's square
	LackObjects       notice.ID = "scroll.lack/objects"       // the items that the hero's map shows are gone
	FeelingThreatened notice.ID = "scroll.feeling/threatened" // detection finds no monster
	FeelingLack       notice.ID = "scroll.feeling/lack"       // detection finds no item
)

// Cold and lightning, which package fire also handles.
const (
	ColdTerrain   notice.ID = "fire.terrain/cold"      // Terrain: the cold reaches the square At
	ColdCaught    notice.ID = "fire.caught/cold"       // Sway: a monster is caught in the cold, and wakes
	ColdSlow      notice.ID = "fire.slow/cold"         // Afflict: the cold slows a monster
	ColdShatters  notice.ID = "fire.destroys/shatters" // Lose: N potions freeze and shatter
	ShockExplodes notice.ID = "fire.destroys/explodes" // Lose: lightning bursts N wands
	ShockCrumbles notice.ID = "fire.destroys/crumbles" // Lose: lightning destroys N rings
)
