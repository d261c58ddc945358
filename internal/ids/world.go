package ids

import "github.com/inkwick/inkwick/item/notice"

// The scroll of light.
const (
	ScrollLight            notice.ID = "scroll.light"             // Terrain: permanently light the squares of the circle that the hero has a clear line to
	ScrollLightDark        notice.ID = "scroll.light/dark"        // Terrain: darken those squares, and put out the flames that lie there
	ScrollBrightens        notice.ID = "scroll.brightens"         // light surrounds the hero
	ScrollBrightensBrief   notice.ID = "scroll.brightens/brief"   // light surrounds the hero, but does not last
	ScrollBrightensInside  notice.ID = "scroll.brightens/inside"  // light fills the monster that has swallowed the hero
	ScrollDarkens          notice.ID = "scroll.darkens"           // darkness surrounds the hero
	ScrollDarkensDimmer    notice.ID = "scroll.darkens/dimmer"    // darkness falls; something in the pack still shines, but less
	ScrollDarkensInside    notice.ID = "scroll.darkens/inside"    // it gets darker inside the monster that has swallowed the hero
	ScrollDarkensBlade     notice.ID = "scroll.darkens/blade"     // darkness falls, and only the wielded blade still shines
	ScrollRadianceBlessed  notice.ID = "scroll.radiance/blessed"  // Change: radiant gear glows, and is now blessed
	ScrollRadianceUncursed notice.ID = "scroll.radiance/uncursed" // Change: radiant gear glows, and is now uncursed
	ScrollRadianceCursed   notice.ID = "scroll.radiance/cursed"   // Change: radiant gear glows, and is now cursed
	ScrollSparkle          notice.ID = "scroll.sparkle"           // only sparks appear
	ScrollLights           notice.ID = "scroll.lights"            // lights appear all around
)

// Teleportation.
const (
	ScrollTeleportTo          notice.ID = "scroll.teleport-to"           // Teleport: move Who to the square At
	ScrollLevelTeleport       notice.ID = "scroll.level-teleport"        // Teleport: move Who to a random level, which may be this one
	ScrollLevelTeleportChosen notice.ID = "scroll.level-teleport/chosen" // Teleport: move the hero to the level that the player chose
	ScrollBarred              notice.ID = "scroll.barred"                // the level forbids teleporting; for a monster this is an Afflict, because it remembers that
	ScrollDisoriented         notice.ID = "scroll.disoriented"           // the teleport fails
	ScrollDisorientedVery     notice.ID = "scroll.disoriented/very"      // the teleport to another level fails
	ScrollOops                notice.ID = "scroll.oops"                  // the hero does not get to the chosen level
	ScrollSorry               notice.ID = "scroll.sorry"                 // the hero does not get to the chosen square
)

// Scrolls that make, tame and scare monsters.
const (
	ScrollCreate            notice.ID = "scroll.create"                  // Summon: monsters appear beside the reader
	ScrollSummon            notice.ID = "scroll.summon"                  // Summon: a monster appears for a while, beside or on At
	ScrollPacify            notice.ID = "scroll.pacify"                  // Sway: the monster turns peaceful, stops fleeing and lets go of the hero
	ScrollTame              notice.ID = "scroll.tame"                    // Sway: the monster becomes a pet
	ScrollTamer             notice.ID = "scroll.tamer"                   // Sway: the pet becomes tamer
	ScrollAppease           notice.ID = "scroll.appease"                 // Sway: the shopkeeper calms down and forgives the hero
	ScrollAnger             notice.ID = "scroll.anger"                   // Sway: the monster turns hostile, and the hero is to blame
	ScrollRouse             notice.ID = "scroll.rouse"                   // Sway: the monster wakes, can move and stops fleeing
	ScrollScare             notice.ID = "scroll.scare"                   // Afflict: the monster flees; 0 turns means no limit
	MoodSame                notice.ID = "scroll.mood/same"               // taming finds no monster nearby
	MoodSeemsSame           notice.ID = "scroll.mood/same/seems"         // taming seems to have changed no monster
	MoodFriendlier          notice.ID = "scroll.mood/friendlier"         // the monsters nearby are friendlier
	MoodSeemsFriendlier     notice.ID = "scroll.mood/friendlier/seems"   // the monsters nearby seem friendlier
	MoodUnfriendlier        notice.ID = "scroll.mood/unfriendlier"       // the monsters nearby are less friendly
	MoodSeemsUnfriendlier   notice.ID = "scroll.mood/unfriendlier/seems" // the monsters nearby seem less friendly
	ScrollLaughter          notice.ID = "scroll.laughter"                // the hero hears laughter far away
	ScrollLaughterNear      notice.ID = "scroll.laughter/near"           // the hero hears laughter close by
	ScrollWailing           notice.ID = "scroll.laughter/sad"            // the hero hears wailing far away
	ScrollWailingNear       notice.ID = "scroll.laughter/sad/near"       // the hero hears wailing close by
	ScrollMonsterReadsHeard notice.ID = "scroll.monster-reads/heard"     // the hero only hears a monster read the scroll
	ScrollMonsterConfused   notice.ID = "scroll.monster-confused"        // the confused monster mispronounces the words
)

// The scroll of earth, which drops boulders.
const (
	ScrollRumbleAbove   notice.ID = "scroll.rumble/above"   // the ceiling rumbles above the reader
	ScrollRumbleAround  notice.ID = "scroll.rumble/around"  // the ceiling rumbles around the reader
	ScrollRumbleNowhere notice.ID = "scroll.rumble/nowhere" // the ceiling rumbles above a reader that the hero cannot see
	ScrollRumbleHeard   notice.ID = "scroll.rumble/heard"   // the swallowed hero only hears the rumble
	ScrollCheat         notice.ID = "scroll.cheat"          // Adjust: the hero loses luck for making boulders in Sokoban, NetHack's puzzle levels
	ScrollStruck        notice.ID = "scroll.struck"         // falling rock hits Who
	ScrollStruckHard    notice.ID = "scroll.struck/hard"    // falling rock hits Who, whose hard helmet takes most of the blow
	ScrollStruckSoft    notice.ID = "scroll.struck/soft"    // falling rock hits Who, whose soft helmet does not help
	ScrollDrop          notice.ID = "scroll.drop"           // Terrain: a boulder lands on At
	ScrollDropRocks     notice.ID = "scroll.drop/rocks"     // Terrain: N rocks land on At
)

// The scroll of genocide, which removes a species from the game. Word is the species.
const (
	ScrollGenocide         notice.ID = "scroll.genocide"          // Genocide: the species is wiped out
	ScrollRefusedUnknown   notice.ID = "scroll.refused/unknown"   // the player's answer names no monster
	ScrollRefusedGone      notice.ID = "scroll.refused/gone"      // those monsters have already been wiped out
	ScrollRefusedProtected notice.ID = "scroll.refused/protected" // those monsters cannot be wiped out
	ScrollEnough           notice.ID = "scroll.enough"            // the player has run out of tries
	ScrollSentIn           notice.ID = "scroll.sent-in"           // the cursed scroll has created monsters of the species
	ScrollAlignment        notice.ID = "scroll.alignment"         // Adjust: the hero's alignment record changes
	ScrollRevert           notice.ID = "scroll.revert"            // Cure: the hero returns to natural form
	ScrollDoomed           notice.ID = "scroll.doomed"            // Afflict: the hero will die on returning to natural form
	ScrollDies             notice.ID = "scroll.dies"              // Die: the hero dies
)

// Detection and mapping.
const (
	ScrollRevealGold           notice.ID = "scroll.reveal/gold"            // Reveal: show the level's coins
	ScrollRevealGolden         notice.ID = "scroll.reveal/golden"          // Reveal: show the level's coins, and everything made of gold
	ScrollRevealFood           notice.ID = "scroll.reveal/food"            // Reveal: show the level's food
	ScrollRevealPotions        notice.ID = "scroll.reveal/potions"         // Reveal: show the level's potions
	ScrollRevealMagic          notice.ID = "scroll.reveal/magic"           // Reveal: show the level's magical items and spellcasters
	ScrollRevealTraps          notice.ID = "scroll.reveal/traps"           // Reveal: show the level's traps
	ScrollRevealTrapsDisguised notice.ID = "scroll.reveal/traps/disguised" // Reveal: show the level's traps, drawn as gold
	ScrollUnderfootGold        notice.ID = "scroll.underfoot/gold"         // the only coins are on the hero's square
	ScrollUnderfootGolden      notice.ID = "scroll.underfoot/golden"       // the only gold is on the hero's square
	ScrollUnderfootFood        notice.ID = "scroll.underfoot/food"         // the only food is on the hero's square
	ScrollUnderfootPotions     notice.ID = "scroll.underfoot/potions"      // the only potions are on the hero's square
	ScrollUnderfootMagic       notice.ID = "scroll.underfoot/magic"        // the only magic is on the hero's square
	ScrollUnderfootTraps       notice.ID = "scroll.underfoot/traps"        // the only trap is on the hero's square
	ScrollLackFood             notice.ID = "scroll.lack/food"              // the food that the hero's map shows is gone
	ScrollLackPotions          notice.ID = "scroll.lack/potions"           // the potions that the hero's map shows are gone
	ScrollFoodSense            notice.ID = "scroll.food-sense"             // Afflict: the hero will be warned of bad food
	ScrollMarkMagic            notice.ID = "scroll.mark-magic"             // Handle: mark the magical items on the level and in the pack as magical
	ScrollMarkMagicIdentify    notice.ID = "scroll.mark-magic/identify"    // Handle: mark them, and identify the kinds of those that your game keeps itself
	ScrollMap                  notice.ID = "scroll.map"                    // Reveal: map the level, including secret corridors
	ScrollMapPartial           notice.ID = "scroll.map/partial"            // Reveal: map each square one time in seven
	ScrollSecretDoors          notice.ID = "scroll.secret-doors"           // Terrain: all secret doors become ordinary ones
	ScrollMapFades             notice.ID = "scroll.map-fades"              // the hero fails to grasp the map's details
	ScrollCrazyLines           notice.ID = "scroll.crazy-lines"            // the hero sees only nonsense in place of a map
)

// Clouds, water, altars and wards. A ward is a protective sign on the floor. Only NetHack's variants
// send the ids after the first two.
const (
	ScrollCloud            notice.ID = "scroll.cloud"              // Cloud: poison gas spreads from At
	ScrollWhiff            notice.ID = "scroll.whiff"              // no cloud forms, and the hero only smells rotten eggs
	ScrollBlast            notice.ID = "scroll.blast"              // Explode: a blast of one of the four elements bursts at At
	ScrollFlood            notice.ID = "scroll.flood"              // Terrain: pools appear around the hero
	ScrollFloodUnderfoot   notice.ID = "scroll.flood/underfoot"    // Terrain: a pool appears under the hero
	ScrollDry              notice.ID = "scroll.dry"                // Terrain: water and fountains turn into floor
	ScrollAirDamp          notice.ID = "scroll.air/damp"           // the air only turns damp
	ScrollAirDry           notice.ID = "scroll.air/dry"            // the air only turns dry
	ScrollAltar            notice.ID = "scroll.altar"              // Terrain: an altar of the hero's alignment rises from plain ground
	ScrollAltarUnaligned   notice.ID = "scroll.altar/unaligned"    // Terrain: an altar with no alignment rises from plain ground
	ScrollWardEngraved     notice.ID = "scroll.ward/engraved"      // Terrain: a ward is engraved under the hero
	ScrollWardEngravedFull notice.ID = "scroll.ward/engraved/full" // Terrain: a ward at full strength is engraved under the hero
	ScrollWardBlood        notice.ID = "scroll.ward/blood"         // Terrain: a ward is drawn in blood under the hero
	ScrollWardBurnt        notice.ID = "scroll.ward/burnt"         // Terrain: a ward is burnt into the floor under the hero
	ScrollWardBurntFull    notice.ID = "scroll.ward/burnt/full"    // Terrain: a ward at full strength is burnt into the floor under the hero
	ScrollWardsErased      notice.ID = "scroll.wards-erased"       // Terrain: all wards of the level vanish
	ScrollWardsScrambled   notice.ID = "scroll.wards-scrambled"    // Terrain: all wards of the level turn into random signs
	ScrollNotHere          notice.ID = "scroll.not-here"           // the scroll cannot work here
)
