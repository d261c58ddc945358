package notice

// An attempt to cast the spell About.
const (
	SpellNone             ID = "spell.none"                     // the hero has learned no spell
	SpellRefusedStunned   ID = "spell.refused/stunned"          // the hero is stunned
	SpellRefusedMute      ID = "spell.refused/mute"             // the hero has no voice
	SpellRefusedHands     ID = "spell.refused/hands"            // the hero has no free hand
	SpellRefusedHunger    ID = "spell.refused/hunger"           // the hero is too hungry
	SpellRefusedStrength  ID = "spell.refused/strength"         // the hero is too weak
	SpellRefusedLoad      ID = "spell.refused/load"             // the hero carries too much; the move is spent
	SpellRefusedEnergy    ID = "spell.refused/energy"           // the hero has too little energy
	SpellRefusedUnreached ID = "spell.refused/energy/unreached" // even full energy has never been enough
	SpellRefusedLost      ID = "spell.refused/energy/lost"      // full energy was once enough, but no longer is
	SpellRefusedHopeless  ID = "spell.refused/hopeless"         // the spell has no chance, in a game where a hard spell costs more
	SpellForgotten        ID = "spell.forgotten"                // the hero has forgotten the spell
	SpellFading           ID = "spell.fading"                   // the memory has begun to fade; N is 1
	SpellFadingDim        ID = "spell.fading/dim"               // it is dim; N is 2
	SpellFadingHard       ID = "spell.fading/hard"              // it is hard to call up; N is 3
	SpellFadingLast       ID = "spell.fading/last"              // it is nearly gone; N is 4
	SpellAmulet           ID = "spell.amulet"                   // the Amulet takes energy
	SpellEnergy           ID = "spell.energy"                   // Energy: the hero spends energy
	SpellHunger           ID = "spell.hunger"                   // Adjust: the hero uses N nutrition
	SpellFails            ID = "spell.fails"                    // the casting goes wrong
	SpellWorks            ID = "spell.works"                    // the casting succeeds, and its effect follows
	SpellCustom           ID = "spell.custom"                   // Special: the effect is the game's own; N is the turns that it lasts, if its row says
	SpellReady            ID = "spell.ready"                    // the hero can now rise in the school Word
	SpellAdvance          ID = "spell.advance"                  // Advance: the hero rises in the school Word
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
	SpellBeam         ID = "spell.beam"          // Zap: a beam sets out
	SpellRay          ID = "spell.ray"           // Zap: a ray sets out
	SpellChain        ID = "spell.chain"         // Zap: chain lightning sets out
	SpellPath         ID = "spell.path"          // Trail: it enters At
	SpellBounce       ID = "spell.bounce"        // Trail: a ray bounces At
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
	SpellHits         ID = "spell.hits"          // a spell strikes it, and its damage follows
	SpellMisses       ID = "spell.misses"        // the spell passes it by
	SpellShielded     ID = "spell.shielded"      // it is immune
	SpellResists      ID = "spell.resists"       // a monster's saving throw succeeds
	SpellResistsForce ID = "spell.resists/force" // the same against a bolt of force, where it shows
	SpellReflect      ID = "spell.reflect"       // it turns a ray back
	SpellPack         ID = "spell.pack"          // Belongings: the spell reaches its pack
	SpellKills        ID = "spell.kills"         // Kill: a monster dies outright
	SpellKillsShock   ID = "spell.kills/shock"   // Kill: a monster dies of the shock of changing form
	SpellKillsHero    ID = "spell.kills/hero"    // Die: the hero dies outright
	SpellDrain        ID = "spell.drain"         // Affect: it loses a level
	SpellPolymorph    ID = "spell.polymorph"     // Affect: it takes a random form
	SpellPush         ID = "spell.push"          // Affect: a monster is thrown N squares
	SpellDread        ID = "spell.dread"         // the living hero is touched by a spell against the undead
	Heal              ID = "heal"                // Heal: it regains N hit points
	Status            ID = "status"              // Afflict: it gains the condition Word, which has no id of its own
	StatusHasted      ID = "status/hasted"       // Afflict: haste
	StatusLevitating  ID = "status/levitating"   // Afflict: levitation
	StatusInvisible   ID = "status/invisible"    // Afflict: invisibility
	StatusDetecting   ID = "status/detecting"    // Afflict: sensing monsters
	StatusSlowed      ID = "status/slowed"       // Afflict: one step slower: fast to normal, or normal to slow
	StatusCancelled   ID = "status/cancelled"    // Afflict: a monster loses its magical powers
	Cure              ID = "cure"                // Cure: the condition Word ends, which has no id of its own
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
	SpellRefreshed    ID = "spell.refreshed"           // a restoration begins
	SpellRestore      ID = "spell.restore"             // Affect: an attribute is restored
	SpellFamiliar     ID = "spell.familiar"            // Summon: a new pet comes
	SpellJump         ID = "spell.jump"                // Teleport: the hero leaps to At, and can do nothing else in this turn
	RevealMonsters    ID = "scroll.reveal/monsters"    // Reveal: the level's monsters show for a moment
	RevealObjects     ID = "scroll.reveal/objects"     // Reveal: its objects show
	RevealHidden      ID = "scroll.reveal/hidden"      // Reveal: what is hidden nearby is uncovered
	RevealVicinity    ID = "scroll.reveal/vicinity"    // Reveal: the map around the hero shows
	UnderfootObjects  ID = "scroll.underfoot/objects"  // the only objects are on the hero's square
	LackObjects       ID = "scroll.lack/objects"       // the objects on the hero's map are gone
	FeelingThreatened ID = "scroll.feeling/threatened" // a search finds no monster
	FeelingLack       ID = "scroll.feeling/lack"       // a search finds no object
)

// Cold and lightning, as package fire deals them.
const (
	ColdBlast     ID = "fire.blast/cold"        // cold of strength N explodes At
	ColdTerrain   ID = "fire.terrain/cold"      // Terrain: the cold reaches the square At
	ColdCaught    ID = "fire.caught/cold"       // Sway: a monster is caught in it, and wakes
	ColdSlow      ID = "fire.slow/cold"         // Afflict: it slows a monster
	ColdShatters  ID = "fire.destroys/shatters" // Lose: N potions freeze
	ShockExplodes ID = "fire.destroys/explodes" // Lose: lightning bursts N wands
	ShockCrumbles ID = "fire.destroys/crumbles" // Lose: lightning destroys N rings
)
