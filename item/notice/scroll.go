package notice

// Reading any scroll.
const (
	ScrollUnseen             ID = "scroll.unseen"               // the blind hero cannot read a scroll whose label was never seen
	ScrollRead               ID = "scroll.read"                 // the hero reads the scroll, and it disappears
	ScrollReadStays          ID = "scroll.read/stays"           // the hero reads the scroll; a later message says what becomes of it
	ScrollReadPronounce      ID = "scroll.read/pronounce"       // the blind hero speaks the words, and the scroll disappears
	ScrollReadPronounceStays ID = "scroll.read/pronounce/stays" // the blind hero speaks the words; a later message says what becomes of the scroll
	ScrollReadCogitate       ID = "scroll.read/cogitate"        // the blind, mute hero thinks the words, and the scroll disappears
	ScrollReadCogitateStays  ID = "scroll.read/cogitate/stays"  // the blind, mute hero thinks the words; a later message says what becomes of the scroll
	ScrollConfused           ID = "scroll.confused"             // the confused hero mispronounces the words
	ScrollUnbind             ID = "scroll.unbind"               // Cure: the mispronounced words drive away the spirit Paimon, in dNetHack
	ScrollAnnounce           ID = "scroll.announce"             // the scroll reveals its own kind
	ScrollNothing            ID = "scroll.nothing"              // nothing more happens
	ScrollBlank              ID = "scroll.blank"                // the scroll is blank
	ScrollCustom             ID = "scroll.custom"               // Special: carry out the effect of one of your game's own scrolls
	ScrollMail               ID = "scroll.mail"                 // Special: show the player the mail
	ScrollMailStale          ID = "scroll.mail/stale"           // Special: the mail was wished for, or left by an earlier hero
	ScrollMailWritten        ID = "scroll.mail/written"         // Special: the mail was written with a marker
)

// If a scroll has nothing to work on, the hero only gets a feeling. Each comment names the scroll.
const (
	FeelingStrange     ID = "scroll.feeling/strange"      // replaces any of these for a beginner
	FeelingSkinGlows   ID = "scroll.feeling/skin-glows"   // from enchant armor
	FeelingSkinWarm    ID = "scroll.feeling/skin-warm"    // from enchant armor, if the hero is blind
	FeelingBonesItch   ID = "scroll.feeling/bones-itch"   // from destroy armor, if the hero is confused
	FeelingSkinItches  ID = "scroll.feeling/skin-itches"  // from destroy armor
	FeelingAura        ID = "scroll.feeling/aura"         // from enchant weapon, when it frees a cursed tool that was stuck to the hand
	FeelingHandTingles ID = "scroll.feeling/hand-tingles" // replaces FeelingAura if the hero is blind
	FeelingHandsTwitch ID = "scroll.feeling/hands-twitch" // from enchant weapon
	FeelingHandsItch   ID = "scroll.feeling/hands-itch"   // from cursed enchant weapon
	FeelingPoor        ID = "scroll.feeling/poor"         // from gold detection
	FeelingWorried     ID = "scroll.feeling/worried"      // from gold detection, if the hero carries gold
	FeelingMillion     ID = "scroll.feeling/million"      // from gold detection, if the hero is a gold golem
	FeelingToes        ID = "scroll.feeling/toes"         // from trap detection
	FeelingNose        ID = "scroll.feeling/nose"         // from food detection
	FeelingNoseTingles ID = "scroll.feeling/nose-tingles" // from food detection, when ScrollFoodSense follows
	FeelingMundane     ID = "scroll.feeling/mundane"      // from magic detection
	FeelingLonely      ID = "scroll.feeling/lonely"       // from recall
)

// Scrolls that work on the hero and the pack.
const (
	ScrollAidHelped        ID = "scroll.aid/helped"                // the hero reads remove curse, and feels helped
	ScrollAidNeedHelp      ID = "scroll.aid/need-help"             // the confused hero reads remove curse, and feels in need of help
	ScrollDisintegrates    ID = "scroll.disintegrates"             // the cursed scroll falls apart
	ScrollUnchain          ID = "scroll.unchain"                   // Cure: the hero's ball and chain are gone; there is no message
	ScrollAllKnown         ID = "scroll.all-known"                 // there is nothing to identify
	ScrollAllKnownEmpty    ID = "scroll.all-known/empty"           // there is nothing to identify, because the pack is empty
	ScrollThatWasAll       ID = "scroll.that-was-all"              // the scroll could identify more items than were left
	ScrollEnlighten        ID = "scroll.enlighten"                 // Reveal: show the hero's attributes
	ScrollEnergy           ID = "scroll.energy"                    // Energy: the hero gains magical energy
	ScrollEnergyDrained    ID = "scroll.energy/drained"            // Energy: the hero's energy is drained
	ScrollForgetMap        ID = "scroll.forget-map"                // Forget: the hero forgets this level's map and traps
	ScrollForgetMapPartial ID = "scroll.forget-map/partial"        // Forget: the hero forgets each square of this level six times in seven
	ScrollForgetLevels     ID = "scroll.forget-levels"             // Forget: the hero forgets N percent of the other levels visited
	ScrollForgetKinds      ID = "scroll.forget-kinds"              // Forget: the hero forgets N percent of the discoveries that your game keeps itself
	ScrollForgetSkills     ID = "scroll.forget-skills"             // Forget: the hero loses up to N skill advances, chosen at random
	ScrollForgetKind       ID = "scroll.forget-kind"               // the kind About is no longer identified or named
	ScrollAmnesia          ID = "scroll.amnesia"                   // the hero notices a loss of memory
	ScrollGuilty           ID = "scroll.guilty"                    // the hero feels guilty
	ScrollPunish           ID = "scroll.punish"                    // Afflict: a heavy ball is chained to the hero
	ScrollPunishHeavier    ID = "scroll.punish/heavier"            // Adjust: the ball that is chained to the hero grows heavier
	ScrollPunishSlips      ID = "scroll.punish/slips"              // Handle: the hero's body cannot be chained, so drop a loose ball beside the hero
	ScrollBefuddled        ID = "scroll.befuddled"                 // a scroll of confuse monster confuses its reader
	ScrollUnconfuse        ID = "scroll.unconfuse"                 // Cure: the scroll cures the hero's confusion
	ScrollTouch            ID = "scroll.touch"                     // Adjust: N more of the hero's melee hits will confuse their target
	AuraHead               ID = "scroll.aura/head"                 // a glow surrounds the hero's head
	AuraHeadFelt           ID = "scroll.aura/head/felt"            // the hero feels that glow as a buzz
	AuraPurple             ID = "scroll.aura/purple"               // the hero's hands glow purple
	AuraPurpleFelt         ID = "scroll.aura/purple/felt"          // the hero feels the purple glow as a tingle
	AuraRed                ID = "scroll.aura/red"                  // the hero's hands glow red
	AuraRedFelt            ID = "scroll.aura/red/felt"             // the hero feels the red glow
	AuraRedAgain           ID = "scroll.aura/red/again"            // the red glow grows stronger
	AuraRedFeltAgain       ID = "scroll.aura/red/felt/again"       // the hero feels the red glow grow stronger
	AuraBrilliant          ID = "scroll.aura/brilliant"            // the hero's hands glow a brilliant red
	AuraBrilliantFelt      ID = "scroll.aura/brilliant/felt"       // the hero feels the brilliant glow
	AuraBrilliantAgain     ID = "scroll.aura/brilliant/again"      // the glow grows even more brilliant
	AuraBrilliantFeltAgain ID = "scroll.aura/brilliant/felt/again" // the hero feels the glow grow even more brilliant
	ScrollNullMagic        ID = "scroll.null-magic"                // Afflict: the hero is shielded from magic
	ScrollNullMagicEnds    ID = "scroll.null-magic/ends"           // Cure: the hero's shield against magic ends
	ScrollResist           ID = "scroll.resist"                    // Afflict: the hero resists fire, sleep, cold, shock and acid
	ScrollHallow           ID = "scroll.hallow"                    // Handle: make the weapon holy if it is now blessed, or unholy if it is cursed
	ScrollConjure          ID = "scroll.conjure"                   // Grant: give the hero a random item that has the scroll's beatitude
)

// Other things that happen to a scroll.
const (
	ScrollBlanked        ID = "scroll.blanked"         // Change: water washes the writing off the scroll
	ScrollBlankedQuietly ID = "scroll.blanked/quietly" // Change: cancellation erases the scroll; there is no message
	ScrollBilled         ID = "scroll.billed"          // Bill: the shop charges for the stack, as it is now, as if it were used up
	ScrollUngreased      ID = "scroll.ungreased"       // Change: water washes the grease off the scroll
	ScrollDust           ID = "scroll.dust"            // Lose: a scroll of scare monster turns to dust when it is picked up
)
