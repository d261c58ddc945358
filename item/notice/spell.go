package notice

// An attempt to cast the spell About.
const (
	SpellNone             ID = "spell.none"              // the hero has learned no spell
	SpellRefusedLoad      ID = "spell.refused/load"      // the hero carries too much; the turn is used up
	SpellRefusedCondition ID = "spell.refused/condition" // the hero has the condition Word, which refuses the spell or the item
	SpellRefusedCooldown  ID = "spell.refused/cooldown"  // the spell cannot be cast again for N turns
	SpellInvoked          ID = "spell.invoked"           // the monster Who casts the spell, and its effect follows
	SpellForgotten        ID = "spell.forgotten"         // the hero has forgotten the spell
	SpellFails            ID = "spell.fails"             // the casting goes wrong
	SpellWorks            ID = "spell.works"             // the casting succeeds, and its effect follows
	SpellCustom           ID = "spell.custom"            // Special: carry out one of your game's own spells; N is the turns that it lasts, if its row has a duration
	SpellRefusedStunned   ID = "spell.refused/stunned"   // the hero is stunned
	SpellRefusedMute      ID = "spell.refused/mute"      // the hero has no voice
	SpellRefusedHands     ID = "spell.refused/hands"     // the hero has no free hand
	SpellRefusedHunger    ID = "spell.refused/hunger"    // the hero is too hungry
	SpellRefusedStrength  ID = "spell.refused/strength"  // the hero is too weak
	SpellRefusedEnergy    ID = "spell.refused/energy"    // the hero has too little energy
)

// Aiming a spell.
const (
	AskDirection ID = "ask/direction" // PickDirection: which way to aim
	AskBurst     ID = "ask/burst"     // PickPoint: where to center a burst of explosions
	AskJump      ID = "ask/jump"      // PickPoint: where to jump
	QueryAim     ID = "query/aim"     // Fits: is At free of wall and rock, and does the hero see it or notice a monster there?
	QueryClear   ID = "query/clear"   // Fits: can a spell pass through At? A door does not stop it
	QueryScatter ID = "query/scatter" // Fits: is At in view, and free of wall and rock?
	QueryJump    ID = "query/jump"    // Fits: does the hero see At, and is the way there clear?
)

// What a spell does to the creature Who.
const (
	SpellHits     ID = "spell.hits"     // the spell strikes Who, and the damage follows
	SpellMisses   ID = "spell.misses"   // the spell misses Who
	SpellShielded ID = "spell.shielded" // Who is immune to the spell
)

// Cold and lightning, which package fire also handles.
const (
	ColdBlast ID = "fire.blast/cold" // show an explosion of cold of strength N around At
)
