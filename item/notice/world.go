package notice

// The scroll of light.
const (
	ScrollLight            ID = "scroll.light"             // Terrain: permanently light the squares of the circle that the hero has a clear line to
	ScrollLightDark        ID = "scroll.light/dark"        // Terrain: darken those squares, and put out the flames that lie there
	ScrollBrightens        ID = "scroll.brightens"         // light surrounds the hero
	ScrollBrightensBrief   ID = "scroll.brightens/brief"   // light surrounds the hero, but does not last
	ScrollBrightensInside  ID = "scroll.brightens/inside"  // light fills the monster that has swallowed the hero
	ScrollDarkens          ID = "scroll.darkens"           // darkness surrounds the hero
	ScrollDarkensDimmer    ID = "scroll.darkens/dimmer"    // darkness falls; something in the pack still shines, but less
	ScrollDarkensInside    ID = "scroll.darkens/inside"    // it gets darker inside the monster that has swallowed the hero
	ScrollDarkensBlade     ID = "scroll.darkens/blade"     // darkness falls, and only the wielded blade still shines
	ScrollRadianceBlessed  ID = "scroll.radiance/blessed"  // Change: radiant gear glows, and is now blessed
	ScrollRadianceUncursed ID = "scroll.radiance/uncursed" // Change: radiant gear glows, and is now uncursed
	ScrollRadianceCursed   ID = "scroll.radiance/cursed"   // Change: radiant gear glows, and is now cursed
	ScrollSparkle          ID = "scroll.sparkle"           // only sparks appear
	ScrollLights           ID = "scroll.lights"            // lights appear all around
)

// Teleportation.
const (
	ScrollTeleportTo            ID = "scroll.teleport-to"             // Teleport: move Who to the square At
	ScrollLevelTeleport         ID = "scroll.level-teleport"          // Teleport: move Who to a random level, which may be this one
	ScrollLevelTeleportChosen   ID = "scroll.level-teleport/chosen"   // Teleport: move the hero to the level that the player chose
	ScrollBarred                ID = "scroll.barred"                  // the level forbids teleporting; for a monster this is an Afflict, because it remembers that
	ScrollDisoriented           ID = "scroll.disoriented"             // the teleport fails
	ScrollDisorientedVery       ID = "scroll.disoriented/very"        // the teleport to another level fails
	ScrollOops                  ID = "scroll.oops"                    // the hero does not get to the chosen level
	ScrollSorry                 ID = "scroll.sorry"                   // the hero does not get to the chosen square
	ScrollRecallPets            ID = "scroll.recall/pets"             // Special: bring this level's pets to the hero
	ScrollRecallAllPets         ID = "scroll.recall/all-pets"         // Special: bring the pets of every level, except one that carries the Amulet
	ScrollRecallHostiles        ID = "scroll.recall/hostiles"         // Special: bring this level's hostile monsters to the hero
	ScrollRecallPetsReverse     ID = "scroll.recall/pets/reverse"     // Special: take the hero to the first pet on this level
	ScrollRecallAllPetsReverse  ID = "scroll.recall/all-pets/reverse" // Special: take the hero to the first pet, trying other levels first, even one with the Amulet
	ScrollRecallHostilesReverse ID = "scroll.recall/hostiles/reverse" // Special: take the hero to the first hostile monster on this level
)

// Scrolls that make, tame and scare monsters.
const (
	ScrollCreate            ID = "scroll.create"                  // Summon: monsters appear beside the reader
	ScrollSummon            ID = "scroll.summon"                  // Summon: a monster appears for a while, beside or on At
	ScrollPacify            ID = "scroll.pacify"                  // Sway: the monster turns peaceful, stops fleeing and lets go of the hero
	ScrollTame              ID = "scroll.tame"                    // Sway: the monster becomes a pet
	ScrollTamer             ID = "scroll.tamer"                   // Sway: the pet becomes tamer
	ScrollAppease           ID = "scroll.appease"                 // Sway: the shopkeeper calms down and forgives the hero
	ScrollAnger             ID = "scroll.anger"                   // Sway: the monster turns hostile, and the hero is to blame
	ScrollRouse             ID = "scroll.rouse"                   // Sway: the monster wakes, can move and stops fleeing
	ScrollRouseCasters      ID = "scroll.rouse-casters"           // Special: the spellcasters that were detected wake and can move
	ScrollScare             ID = "scroll.scare"                   // Afflict: the monster flees; 0 turns means no limit
	MoodSame                ID = "scroll.mood/same"               // taming finds no monster nearby
	MoodSeemsSame           ID = "scroll.mood/same/seems"         // taming seems to have changed no monster
	MoodFriendlier          ID = "scroll.mood/friendlier"         // the monsters nearby are friendlier
	MoodSeemsFriendlier     ID = "scroll.mood/friendlier/seems"   // the monsters nearby seem friendlier
	MoodUnfriendlier        ID = "scroll.mood/unfriendlier"       // the monsters nearby are less friendly
	MoodSeemsUnfriendlier   ID = "scroll.mood/unfriendlier/seems" // the monsters nearby seem less friendly
	ScrollLaughter          ID = "scroll.laughter"                // the hero hears laughter far away
	ScrollLaughterNear      ID = "scroll.laughter/near"           // the hero hears laughter close by
	ScrollWailing           ID = "scroll.laughter/sad"            // the hero hears wailing far away
	ScrollWailingNear       ID = "scroll.laughter/sad/near"       // the hero hears wailing close by
	ScrollMonsterReads      ID = "scroll.monster-reads"           // the hero sees a monster read the scroll
	ScrollMonsterReadsHeard ID = "scroll.monster-reads/heard"     // the hero only hears a monster read the scroll
	ScrollMonsterConfused   ID = "scroll.monster-confused"        // the confused monster mispronounces the words
)

// The scroll of earth, which drops boulders.
const (
	ScrollRumbleAbove   ID = "scroll.rumble/above"   // the ceiling rumbles above the reader
	ScrollRumbleAround  ID = "scroll.rumble/around"  // the ceiling rumbles around the reader
	ScrollRumbleNowhere ID = "scroll.rumble/nowhere" // the ceiling rumbles above a reader that the hero cannot see
	ScrollRumbleHeard   ID = "scroll.rumble/heard"   // the swallowed hero only hears the rumble
	ScrollCheat         ID = "scroll.cheat"          // Adjust: the hero loses luck for making boulders in Sokoban, NetHack's puzzle levels
	ScrollStruck        ID = "scroll.struck"         // falling rock hits Who
	ScrollStruckHard    ID = "scroll.struck/hard"    // falling rock hits Who, whose hard helmet takes most of the blow
	ScrollStruckSoft    ID = "scroll.struck/soft"    // falling rock hits Who, whose soft helmet does not help
	ScrollDrop          ID = "scroll.drop"           // Terrain: a boulder lands on At
	ScrollDropRocks     ID = "scroll.drop/rocks"     // Terrain: N rocks land on At
)

// The scroll of genocide, which removes a species from the game. Word is the species.
const (
	ScrollGenocide         ID = "scroll.genocide"          // Genocide: the species is wiped out
	ScrollRefusedUnknown   ID = "scroll.refused/unknown"   // the player's answer names no monster
	ScrollRefusedGone      ID = "scroll.refused/gone"      // those monsters have already been wiped out
	ScrollRefusedProtected ID = "scroll.refused/protected" // those monsters cannot be wiped out
	ScrollEnough           ID = "scroll.enough"            // the player has run out of tries
	ScrollSentIn           ID = "scroll.sent-in"           // the cursed scroll has created monsters of the species
	ScrollAlignment        ID = "scroll.alignment"         // Adjust: the hero's alignment record changes
	ScrollRevert           ID = "scroll.revert"            // Cure: the hero returns to natural form
	ScrollDoomed           ID = "scroll.doomed"            // Afflict: the hero will die on returning to natural form
	ScrollDies             ID = "scroll.dies"              // Die: the hero dies
)

// Detection and mapping.
const (
	ScrollRevealGold           ID = "scroll.reveal/gold"            // Reveal: show the level's coins
	ScrollRevealGolden         ID = "scroll.reveal/golden"          // Reveal: show the level's coins, and everything made of gold
	ScrollRevealFood           ID = "scroll.reveal/food"            // Reveal: show the level's food
	ScrollRevealPotions        ID = "scroll.reveal/potions"         // Reveal: show the level's potions
	ScrollRevealMagic          ID = "scroll.reveal/magic"           // Reveal: show the level's magical items and spellcasters
	ScrollRevealTraps          ID = "scroll.reveal/traps"           // Reveal: show the level's traps
	ScrollRevealTrapsDisguised ID = "scroll.reveal/traps/disguised" // Reveal: show the level's traps, drawn as gold
	ScrollUnderfootGold        ID = "scroll.underfoot/gold"         // the only coins are on the hero's square
	ScrollUnderfootGolden      ID = "scroll.underfoot/golden"       // the only gold is on the hero's square
	ScrollUnderfootFood        ID = "scroll.underfoot/food"         // the only food is on the hero's square
	ScrollUnderfootPotions     ID = "scroll.underfoot/potions"      // the only potions are on the hero's square
	ScrollUnderfootMagic       ID = "scroll.underfoot/magic"        // the only magic is on the hero's square
	ScrollUnderfootTraps       ID = "scroll.underfoot/traps"        // the only trap is on the hero's square
	ScrollLackFood             ID = "scroll.lack/food"              // the food that the hero's map shows is gone
	ScrollLackPotions          ID = "scroll.lack/potions"           // the potions that the hero's map shows are gone
	ScrollFoodSense            ID = "scroll.food-sense"             // Afflict: the hero will be warned of bad food
	ScrollMarkMagic            ID = "scroll.mark-magic"             // Handle: mark the magical items on the level and in the pack as magical
	ScrollMarkMagicIdentify    ID = "scroll.mark-magic/identify"    // Handle: mark them, and identify the kinds of those that your game keeps itself
	ScrollMap                  ID = "scroll.map"                    // Reveal: map the level, including secret corridors
	ScrollMapPartial           ID = "scroll.map/partial"            // Reveal: map each square one time in seven
	ScrollSecretDoors          ID = "scroll.secret-doors"           // Terrain: all secret doors become ordinary ones
	ScrollMapFades             ID = "scroll.map-fades"              // the hero fails to grasp the map's details
	ScrollCrazyLines           ID = "scroll.crazy-lines"            // the hero sees only nonsense in place of a map
)

// Clouds, water, altars and wards. A ward is a protective sign on the floor. Only NetHack's variants
// send the ids after the first two.
const (
	ScrollCloud            ID = "scroll.cloud"              // Cloud: poison gas spreads from At
	ScrollWhiff            ID = "scroll.whiff"              // no cloud forms, and the hero only smells rotten eggs
	ScrollBlast            ID = "scroll.blast"              // Explode: a blast of one of the four elements bursts at At
	ScrollFlood            ID = "scroll.flood"              // Terrain: pools appear around the hero
	ScrollFloodUnderfoot   ID = "scroll.flood/underfoot"    // Terrain: a pool appears under the hero
	ScrollDry              ID = "scroll.dry"                // Terrain: water and fountains turn into floor
	ScrollAirDamp          ID = "scroll.air/damp"           // the air only turns damp
	ScrollAirDry           ID = "scroll.air/dry"            // the air only turns dry
	ScrollNotHere          ID = "scroll.not-here"           // the scroll cannot work here
	ScrollAltar            ID = "scroll.altar"              // Terrain: an altar of the hero's alignment rises from plain ground
	ScrollAltarUnaligned   ID = "scroll.altar/unaligned"    // Terrain: an altar with no alignment rises from plain ground
	ScrollWardEngraved     ID = "scroll.ward/engraved"      // Terrain: a ward is engraved under the hero
	ScrollWardEngravedFull ID = "scroll.ward/engraved/full" // Terrain: a ward at full strength is engraved under the hero
	ScrollWardBlood        ID = "scroll.ward/blood"         // Terrain: a ward is drawn in blood under the hero
	ScrollWardBurnt        ID = "scroll.ward/burnt"         // Terrain: a ward is burnt into the floor under the hero
	ScrollWardBurntFull    ID = "scroll.ward/burnt/full"    // Terrain: a ward at full strength is burnt into the floor under the hero
	ScrollWardsErased      ID = "scroll.wards-erased"       // Terrain: all wards of the level vanish
	ScrollWardsScrambled   ID = "scroll.wards-scrambled"    // Terrain: all wards of the level turn into random signs
	ScrollLawClear         ID = "scroll.law/clear"          // Special: a devoutly lawful hero understands the Gold Scroll of Law
	ScrollLawUnclear       ID = "scroll.law/unclear"        // Special: the hero finds the Gold Scroll of Law hard to follow
	ScrollLawConfusing     ID = "scroll.law/confusing"      // Special: the Gold Scroll of Law bewilders the hero
)
