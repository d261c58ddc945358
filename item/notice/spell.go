package notice

// An attempt to cast the spell About.
const (
	SpellNone             ID = "spell.none"                     // the hero has learned no spell
	SpellRefusedStunned   ID = "spell.refused/stunned"          // the hero is stunned
	SpellRefusedMute      ID = "spell.refused/mute"             // the hero has no voice
	SpellRefusedHands     ID = "spell.refused/hands"            // the hero has no free hand
	SpellRefusedHunger    ID = "spell.refused/hunger"           // the hero is too hungry
	SpellRefusedStrength  ID = "spell.refused/strength"         // the hero is too weak
	SpellRefusedLoad      ID = "spell.refused/load"             // the hero carries too much; the turn is used up
	SpellRefusedEnergy    ID = "spell.refused/energy"           // the hero has too little energy
	SpellRefusedUnreached ID = "spell.refused/energy/unreached" // the hero's maximum energy has never been enough for the spell
	SpellRefusedLost      ID = "spell.refused/energy/lost"      // the hero's maximum energy was once enough, but no longer is
	SpellRefusedHopeless  ID = "spell.refused/hopeless"         // the spell has no chance, in a game where a hard spell costs more
	SpellForgotten        ID = "spell.forgotten"                // the hero has forgotten the spell
	SpellFading           ID = "spell.fading"                   // the hero's memory of the spell has begun to fade; N is 1
	SpellFadingDim        ID = "spell.fading/dim"               // the memory of the spell is dim; N is 2
	SpellFadingHard       ID = "spell.fading/hard"              // the spell is hard to remember; N is 3
	SpellFadingLast       ID = "spell.fading/last"              // the spell is nearly forgotten; N is 4
	SpellAmulet           ID = "spell.amulet"                   // the Amulet, the goal of NetHack, drains some of the hero's energy
	SpellEnergy           ID = "spell.energy"                   // Energy: the hero spends energy
	SpellHunger           ID = "spell.hunger"                   // Adjust: the hero uses N nutrition
	SpellFails            ID = "spell.fails"                    // the casting goes wrong
	SpellWorks            ID = "spell.works"                    // the casting succeeds, and its effect follows
	SpellCustom           ID = "spell.custom"                   // Special: carry out one of your game's own spells; N is the turns that it lasts, if its row has a duration
	SpellReady            ID = "spell.ready"                    // the hero's skill in the school Word can now be raised
	SpellAdvance          ID = "spell.advance"                  // Advance: the hero's skill in the school Word rises
)

// Aiming a spell.
const (
	AskDirection  ID = "ask/direction"  // PickDirection: which way to aim
	AskBurst      ID = "ask/burst"      // PickPoint: where to center a burst of explosions
	AskJump       ID = "ask/jump"       // PickPoint: where to jump
	QueryAim      ID = "query/aim"      // Fits: is At free of wall and rock, and does the hero see it or notice a monster there?
	QueryClear    ID = "query/clear"    // Fits: can a spell pass through At? A door does not stop it
	QueryScatter  ID = "query/scatter"  // Fits: is At in view, and free of wall and rock?
	QueryJump     ID = "query/jump"     // Fits: does the hero see At, and is the way there clear?
	SpellReleased ID = "spell.released" // the player gave no direction, but the spell goes off
	SpellBlocked  ID = "spell.blocked"  // the hero's gear, state or surroundings waste the spell
	SpellTooFar   ID = "spell.too-far"  // the chosen square is out of reach
	SpellUnfit    ID = "spell.unfit"    // the chosen square does not suit the spell
)

// A spell on its way over the map.
const (
	SpellBeam         ID = "spell.beam"          // Zap: the hero fires a beam
	SpellRay          ID = "spell.ray"           // Zap: the hero fires a ray
	SpellChain        ID = "spell.chain"         // Zap: the hero fires chain lightning
	SpellPath         ID = "spell.path"          // Trail: the spell enters the square At
	SpellBounce       ID = "spell.bounce"        // Trail: a ray bounces in the square At
	SpellDoor         ID = "spell.door"          // a door stops a ray
	SpellDoorBroken   ID = "spell.door/broken"   // Terrain: a door breaks
	SpellDoorUnlocked ID = "spell.door/unlocked" // Terrain: a door is unlocked, if it was locked
	SpellDoorLocked   ID = "spell.door/locked"   // Terrain: a door or doorway is locked
	SpellDig          ID = "spell.dig"           // Terrain: a square is dug out
	SpellDigHole      ID = "spell.dig/hole"      // Terrain: the floor under the hero is dug through
	SpellRockFalls    ID = "spell.rock-falls"    // a spell that was aimed up brings a rock down on the hero
	SpellPile         ID = "spell.pile"          // Belongings: a beam reaches the items on a square
	SpellExplodeRay   ID = "spell.explode/ray"   // Explode: a fireball has hit something
	SpellExplodeSelf  ID = "spell.explode/self"  // Explode: a fireball was aimed at the hero
	SpellExplodeBurst ID = "spell.explode/burst" // Explode: one explosion of a burst
)

// What a spell does to the creature Who.
const (
	SpellHits         ID = "spell.hits"          // the spell strikes Who, and the damage follows
	SpellMisses       ID = "spell.misses"        // the spell misses Who
	SpellShielded     ID = "spell.shielded"      // Who is immune to the spell
	SpellResists      ID = "spell.resists"       // a monster resists the spell
	SpellResistsForce ID = "spell.resists/force" // a monster resists a bolt of force, and the hero can tell
	SpellReflect      ID = "spell.reflect"       // Who reflects a ray
	SpellPack         ID = "spell.pack"          // Belongings: the spell reaches the pack of Who
	SpellKills        ID = "spell.kills"         // Kill: a monster dies outright
	SpellKillsShock   ID = "spell.kills/shock"   // Kill: a monster dies of the shock of changing form
	SpellKillsHero    ID = "spell.kills/hero"    // Die: the hero dies outright
	SpellDrain        ID = "spell.drain"         // Affect: Who loses an experience level
	SpellPolymorph    ID = "spell.polymorph"     // Affect: Who takes a random form
	SpellPush         ID = "spell.push"          // Affect: a monster is thrown N squares
	SpellDread        ID = "spell.dread"         // the living hero is touched by a spell against the undead
	Heal              ID = "heal"                // Heal: Who regains N hit points
	Status            ID = "status"              // Afflict: Who gains the condition Word, which has no id of its own
	StatusHasted      ID = "status/hasted"       // Afflict: Who is hasted
	StatusLevitating  ID = "status/levitating"   // Afflict: Who starts to levitate
	StatusInvisible   ID = "status/invisible"    // Afflict: Who turns invisible
	StatusDetecting   ID = "status/detecting"    // Afflict: Who starts to sense monsters
	StatusSlowed      ID = "status/slowed"       // Afflict: Who slows by one step, from fast to normal or from normal to slow
	StatusCancelled   ID = "status/cancelled"    // Afflict: a monster loses its magical powers
	Cure              ID = "cure"                // Cure: Who loses the condition Word, which has no id of its own
	CureBlind         ID = "cure/blind"          // Cure: blindness ends; a blindfold stays on
	CureDeaf          ID = "cure/deaf"           // Cure: deafness ends
	CureSick          ID = "cure/sick"           // Cure: sickness ends
	CureSlimed        ID = "cure/slimed"         // Cure: turning to slime ends
	CureVomiting      ID = "cure/vomiting"       // Cure: nausea ends
	CureStoned        ID = "cure/stoned"         // Cure: turning to stone ends
	CureFast          ID = "cure/fast"           // Cure: both haste and natural speed end
)

// The spells that are not aimed.
const (
	SpellProtect      ID = "spell.protect"             // Protect: the hero's armor class improves by N
	SpellRestoring    ID = "spell.refreshed"           // the spell that restores attributes starts to work
	SpellRestore      ID = "spell.restore"             // Affect: an attribute is restored
	SpellFamiliar     ID = "spell.familiar"            // Summon: a new pet appears
	SpellJump         ID = "spell.jump"                // Teleport: the hero leaps to At, and can do nothing else in this turn
	RevealMonsters    ID = "scroll.reveal/monsters"    // Reveal: show the level's monsters for a moment
	RevealObjects     ID = "scroll.reveal/objects"     // Reveal: show the level's items
	RevealHidden      ID = "scroll.reveal/hidden"      // Reveal: uncover what is hidden nearby
	RevealVicinity    ID = "scroll.reveal/vicinity"    // Reveal: show the map around the hero
	UnderfootObjects  ID = "scroll.underfoot/objects"  // the only items are on the hero's square
	LackObjects       ID = "scroll.lack/objects"       // the items that the hero's map shows are gone
	FeelingThreatened ID = "scroll.feeling/threatened" // detection finds no monster
	FeelingLack       ID = "scroll.feeling/lack"       // detection finds no item
)

// Cold and lightning, which package fire also handles.
const (
	ColdBlast     ID = "fire.blast/cold"        // show an explosion of cold of strength N around At
	ColdTerrain   ID = "fire.terrain/cold"      // Terrain: the cold reaches the square At
	ColdCaught    ID = "fire.caught/cold"       // Sway: a monster is caught in the cold, and wakes
	ColdSlow      ID = "fire.slow/cold"         // Afflict: the cold slows a monster
	ColdShatters  ID = "fire.destroys/shatters" // Lose: N potions freeze and shatter
	ShockExplodes ID = "fire.destroys/explodes" // Lose: lightning bursts N wands
	ShockCrumbles ID = "fire.destroys/crumbles" // Lose: lightning destroys N rings
)
