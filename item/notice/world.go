package notice

// Light.
const (
	ScrollLight            ID = "scroll.light"             // Terrain: light the circle for good, as far as the hero has a line
	ScrollLightDark        ID = "scroll.light/dark"        // Terrain: darken it, and snuff the flames that lie in it
	ScrollBrightens        ID = "scroll.brightens"         // a lit field surrounds the hero
	ScrollBrightensBrief   ID = "scroll.brightens/brief"   // it does not last
	ScrollBrightensInside  ID = "scroll.brightens/inside"  // the engulfer's inside shines
	ScrollDarkens          ID = "scroll.darkens"           // darkness surrounds the hero
	ScrollDarkensDimmer    ID = "scroll.darkens/dimmer"    // something in the pack still shines, but less
	ScrollDarkensInside    ID = "scroll.darkens/inside"    // it is darker inside the engulfer
	ScrollDarkensBlade     ID = "scroll.darkens/blade"     // only the wielded blade still shines
	ScrollRadianceBlessed  ID = "scroll.radiance/blessed"  // Change: radiant gear glows, and is now blessed
	ScrollRadianceUncursed ID = "scroll.radiance/uncursed" // Change: now uncursed
	ScrollRadianceCursed   ID = "scroll.radiance/cursed"   // Change: now cursed
	ScrollSparkle          ID = "scroll.sparkle"           // only sparks appear
	ScrollLights           ID = "scroll.lights"            // lights appear all around
)

// Teleportation.
const (
	ScrollTeleportTo            ID = "scroll.teleport-to"             // Teleport: to the square At
	ScrollLevelTeleport         ID = "scroll.level-teleport"          // Teleport: to a random level, which may be this one
	ScrollLevelTeleportChosen   ID = "scroll.level-teleport/chosen"   // Teleport: to the level that the player chose
	ScrollBarred                ID = "scroll.barred"                  // the level forbids it; for a monster an Afflict, since it now knows so
	ScrollDisoriented           ID = "scroll.disoriented"             // the teleport fails
	ScrollDisorientedVery       ID = "scroll.disoriented/very"        // the level teleport fails
	ScrollOops                  ID = "scroll.oops"                    // the chosen level is not granted
	ScrollSorry                 ID = "scroll.sorry"                   // the chosen square is not granted
	ScrollRecallPets            ID = "scroll.recall/pets"             // Special: bring this level's pets to the hero
	ScrollRecallAllPets         ID = "scroll.recall/all-pets"         // Special: bring the pets of every level, but none with the Amulet
	ScrollRecallHostiles        ID = "scroll.recall/hostiles"         // Special: bring this level's hostile monsters
	ScrollRecallPetsReverse     ID = "scroll.recall/pets/reverse"     // Special: take the hero to the first of them instead
	ScrollRecallAllPetsReverse  ID = "scroll.recall/all-pets/reverse" // Special: the same, other levels first, Amulet or not
	ScrollRecallHostilesReverse ID = "scroll.recall/hostiles/reverse" // Special: the same, for the hostile monsters
)

// Scrolls that make, tame and scare monsters.
const (
	ScrollCreate            ID = "scroll.create"                  // Summon: monsters appear beside the reader
	ScrollSummon            ID = "scroll.summon"                  // Summon: a monster appears for a while, beside or on At
	ScrollPacify            ID = "scroll.pacify"                  // Sway: it turns peaceful, stops fleeing and lets go of the hero
	ScrollTame              ID = "scroll.tame"                    // Sway: it becomes a pet
	ScrollTamer             ID = "scroll.tamer"                   // Sway: the pet's tameness rises
	ScrollAppease           ID = "scroll.appease"                 // Sway: the shopkeeper calms down and forgives
	ScrollAnger             ID = "scroll.anger"                   // Sway: it turns hostile, and the hero is to blame
	ScrollRouse             ID = "scroll.rouse"                   // Sway: it wakes, can move and stops fleeing
	ScrollRouseCasters      ID = "scroll.rouse-casters"           // Special: the spellcasters that were detected wake and can move
	ScrollScare             ID = "scroll.scare"                   // Afflict: it flees; for 0 turns, without limit
	MoodSame                ID = "scroll.mood/same"               // no monster is near
	MoodSeemsSame           ID = "scroll.mood/same/seems"         // none has changed
	MoodFriendlier          ID = "scroll.mood/friendlier"         // the neighborhood is friendlier
	MoodSeemsFriendlier     ID = "scroll.mood/friendlier/seems"   // it seems so
	MoodUnfriendlier        ID = "scroll.mood/unfriendlier"       // it is less friendly
	MoodSeemsUnfriendlier   ID = "scroll.mood/unfriendlier/seems" // it seems so
	ScrollLaughter          ID = "scroll.laughter"                // maniacal laughter, far off
	ScrollLaughterNear      ID = "scroll.laughter/near"           // the same, close by
	ScrollWailing           ID = "scroll.laughter/sad"            // sad wailing, far off
	ScrollWailingNear       ID = "scroll.laughter/sad/near"       // the same, close by
	ScrollMonsterReads      ID = "scroll.monster-reads"           // a monster is seen to read the scroll
	ScrollMonsterReadsHeard ID = "scroll.monster-reads/heard"     // it is only heard
	ScrollMonsterConfused   ID = "scroll.monster-confused"        // it garbles the words
)

// Earth.
const (
	ScrollRumbleAbove   ID = "scroll.rumble/above"   // the ceiling rumbles above the reader
	ScrollRumbleAround  ID = "scroll.rumble/around"  // around the reader
	ScrollRumbleNowhere ID = "scroll.rumble/nowhere" // over an unseen reader
	ScrollRumbleHeard   ID = "scroll.rumble/heard"   // the swallowed hero only hears it
	ScrollCheat         ID = "scroll.cheat"          // Adjust: luck falls for cheating in Sokoban
	ScrollStruck        ID = "scroll.struck"         // the fall hits Who
	ScrollStruckHard    ID = "scroll.struck/hard"    // a hard helmet takes most of it
	ScrollStruckSoft    ID = "scroll.struck/soft"    // a soft helmet does not help
	ScrollDrop          ID = "scroll.drop"           // Terrain: a boulder lands on At
	ScrollDropRocks     ID = "scroll.drop/rocks"     // Terrain: N rocks do
)

// Genocide. Word is the species.
const (
	ScrollGenocide         ID = "scroll.genocide"          // Genocide: the species is wiped out
	ScrollRefusedUnknown   ID = "scroll.refused/unknown"   // the answer names nothing
	ScrollRefusedGone      ID = "scroll.refused/gone"      // they are gone already
	ScrollRefusedProtected ID = "scroll.refused/protected" // they cannot be wiped out
	ScrollEnough           ID = "scroll.enough"            // there are no more tries
	ScrollSentIn           ID = "scroll.sent-in"           // the cursed scroll has sent the species in
	ScrollAlignment        ID = "scroll.alignment"         // Adjust: the alignment record changes
	ScrollRevert           ID = "scroll.revert"            // Cure: the hero returns to natural form
	ScrollDoomed           ID = "scroll.doomed"            // Afflict: the hero will die on returning to natural form
	ScrollDies             ID = "scroll.dies"              // Die: the hero dies
)

// Detection and mapping.
const (
	ScrollRevealGold           ID = "scroll.reveal/gold"            // Reveal: show the level's coins
	ScrollRevealGolden         ID = "scroll.reveal/golden"          // Reveal: its coins and all that is made of gold
	ScrollRevealFood           ID = "scroll.reveal/food"            // Reveal: its food
	ScrollRevealPotions        ID = "scroll.reveal/potions"         // Reveal: its potions
	ScrollRevealMagic          ID = "scroll.reveal/magic"           // Reveal: its magical items and spellcasters
	ScrollRevealTraps          ID = "scroll.reveal/traps"           // Reveal: its traps
	ScrollRevealTrapsDisguised ID = "scroll.reveal/traps/disguised" // Reveal: its traps, drawn as gold
	ScrollUnderfootGold        ID = "scroll.underfoot/gold"         // the only coins are right here
	ScrollUnderfootGolden      ID = "scroll.underfoot/golden"       // the only gold is
	ScrollUnderfootFood        ID = "scroll.underfoot/food"         // the only food is
	ScrollUnderfootPotions     ID = "scroll.underfoot/potions"      // the only potions are
	ScrollUnderfootMagic       ID = "scroll.underfoot/magic"        // the only magic is
	ScrollUnderfootTraps       ID = "scroll.underfoot/traps"        // the only trap is: the toes itch
	ScrollLackFood             ID = "scroll.lack/food"              // the food on the hero's map is gone
	ScrollLackPotions          ID = "scroll.lack/potions"           // the potions are
	ScrollFoodSense            ID = "scroll.food-sense"             // Afflict: the hero will be warned of bad food
	ScrollMarkMagic            ID = "scroll.mark-magic"             // Handle: mark the magical items of the level and the pack as such
	ScrollMarkMagicIdentify    ID = "scroll.mark-magic/identify"    // Handle: and identify the kinds of those that the game keeps itself
	ScrollMap                  ID = "scroll.map"                    // Reveal: map the level, secret corridors included
	ScrollMapPartial           ID = "scroll.map/partial"            // Reveal: map each square with chance 1/7
	ScrollSecretDoors          ID = "scroll.secret-doors"           // Terrain: all secret doors become ordinary ones
	ScrollMapFades             ID = "scroll.map-fades"              // the map's details slip away
	ScrollCrazyLines           ID = "scroll.crazy-lines"            // the map is nonsense
)

// Clouds, water, altars and wards.
const (
	ScrollCloud            ID = "scroll.cloud"              // Cloud: poison gas spreads from At
	ScrollWhiff            ID = "scroll.whiff"              // only a smell of rotten eggs
	ScrollBlast            ID = "scroll.blast"              // Explode: a blast of one of the four elements, at At
	ScrollFlood            ID = "scroll.flood"              // Terrain: pools appear around the hero
	ScrollFloodUnderfoot   ID = "scroll.flood/underfoot"    // Terrain: one appears underfoot
	ScrollDry              ID = "scroll.dry"                // Terrain: water and fountains turn into floor
	ScrollAirDamp          ID = "scroll.air/damp"           // the air merely turns damp
	ScrollAirDry           ID = "scroll.air/dry"            // or dry
	ScrollNotHere          ID = "scroll.not-here"           // the scroll cannot work here
	ScrollAltar            ID = "scroll.altar"              // Terrain: an altar of the hero's alignment rises from plain ground
	ScrollAltarUnaligned   ID = "scroll.altar/unaligned"    // Terrain: an unaligned one does
	ScrollWardEngraved     ID = "scroll.ward/engraved"      // Terrain: a ward is engraved under the hero
	ScrollWardEngravedFull ID = "scroll.ward/engraved/full" // Terrain: the same, fully reinforced
	ScrollWardBlood        ID = "scroll.ward/blood"         // Terrain: it is drawn in blood
	ScrollWardBurnt        ID = "scroll.ward/burnt"         // Terrain: it is burnt in
	ScrollWardBurntFull    ID = "scroll.ward/burnt/full"    // Terrain: the same, fully reinforced
	ScrollWardsErased      ID = "scroll.wards-erased"       // Terrain: all wards of the level vanish
	ScrollWardsScrambled   ID = "scroll.wards-scrambled"    // Terrain: they turn into random signs
	ScrollLawClear         ID = "scroll.law/clear"          // Special: the law is clear to a devoutly lawful hero
	ScrollLawUnclear       ID = "scroll.law/unclear"        // Special: it is hard to follow
	ScrollLawConfusing     ID = "scroll.law/confusing"      // Special: it is bewildering
)
