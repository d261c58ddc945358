package ids

import "github.com/inkwick/inkwick/item/notice"

// Reading any scroll.
const (
	ScrollReadStays          notice.ID = "scroll.read/stays"           // the hero reads the scroll; a later message says what becomes of it
	ScrollReadPronounce      notice.ID = "scroll.read/pronounce"       // the blind hero speaks the words, and the scroll disappears
	ScrollReadPronounceStays notice.ID = "scroll.read/pronounce/stays" // the blind hero speaks the words; a later message says what becomes of the scroll
	ScrollReadCogitate       notice.ID = "scroll.read/cogitate"        // the blind, mute hero thinks the words, and the scroll disappears
	ScrollReadCogitateStays  notice.ID = "scroll.read/cogitate/stays"  // the blind, mute hero thinks the words; a later message says what becomes of the scroll
	ScrollConfused           notice.ID = "scroll.confused"             // the confused hero mispronounces the words
	ScrollUnbind             notice.ID = "scroll.unbind"               // Cure: the mispronounced words drive away the spirit Paimon, in dNetHack
	ScrollAnnounce           notice.ID = "scroll.announce"             // the scroll reveals its own kind
	ScrollNothing            notice.ID = "scroll.nothing"              // nothing more happens
)

// Scrolls that work on the hero and the pack.
const (
	ScrollAidHelped        notice.ID = "scroll.aid/helped"                // the hero reads remove curse, and feels helped
	ScrollAidNeedHelp      notice.ID = "scroll.aid/need-help"             // the confused hero reads remove curse, and feels in need of help
	ScrollDisintegrates    notice.ID = "scroll.disintegrates"             // the cursed scroll falls apart
	ScrollUnchain          notice.ID = "scroll.unchain"                   // Cure: the hero's ball and chain are gone; there is no message
	ScrollAllKnown         notice.ID = "scroll.all-known"                 // there is nothing to identify
	ScrollAllKnownEmpty    notice.ID = "scroll.all-known/empty"           // there is nothing to identify, because the pack is empty
	ScrollThatWasAll       notice.ID = "scroll.that-was-all"              // the scroll could identify more items than were left
	ScrollEnlighten        notice.ID = "scroll.enlighten"                 // Reveal: show the hero's attributes
	ScrollEnergy           notice.ID = "scroll.energy"                    // Energy: the hero gains magical energy
	ScrollEnergyDrained    notice.ID = "scroll.energy/drained"            // Energy: the hero's energy is drained
	ScrollForgetMap        notice.ID = "scroll.forget-map"                // Forget: the hero forgets this level's map and traps
	ScrollForgetMapPartial notice.ID = "scroll.forget-map/partial"        // Forget: the hero forgets each square of this level six times in seven
	ScrollForgetLevels     notice.ID = "scroll.forget-levels"             // Forget: the hero forgets N percent of the other levels visited
	ScrollForgetKinds      notice.ID = "scroll.forget-kinds"              // Forget: the hero forgets N percent of the discoveries that your game keeps itself
	ScrollForgetSkills     notice.ID = "scroll.forget-skills"             // Forget: the hero loses up to N skill advances, chosen at random
	ScrollForgetKind       notice.ID = "scroll.forget-kind"               // the kind About is no longer identified or named
	ScrollAmnesia          notice.ID = "scroll.amnesia"                   // the hero notices a loss of memory
	ScrollGuilty           notice.ID = "scroll.guilty"                    // the hero feels guilty
	ScrollPunish           notice.ID = "scroll.punish"                    // Afflict: a heavy ball is chained to the hero
	ScrollPunishHeavier    notice.ID = "scroll.punish/heavier"            // Adjust: the ball that is chained to the hero grows heavier
	ScrollPunishSlips      notice.ID = "scroll.punish/slips"              // Handle: the hero's body cannot be chained, so drop a loose ball beside the hero
	ScrollBefuddled        notice.ID = "scroll.befuddled"                 // a scroll of confuse monster confuses its reader
	ScrollUnconfuse        notice.ID = "scroll.unconfuse"                 // Cure: the scroll cures the hero's confusion
	ScrollTouch            notice.ID = "scroll.touch"                     // Adjust: N more of the hero's melee hits will confuse their target
	AuraHead               notice.ID = "scroll.aura/head"                 // a glow surrounds the hero's head
	AuraHeadFelt           notice.ID = "scroll.aura/head/felt"            // the hero feels that glow as a buzz
	AuraPurple             notice.ID = "scroll.aura/purple"               // the hero's hands glow purple
	AuraPurpleFelt         notice.ID = "scroll.aura/purple/felt"          // the hero feels the purple glow as a tingle
	AuraRed                notice.ID = "scroll.aura/red"                  // the hero's hands glow red
	AuraRedFelt            notice.ID = "scroll.aura/red/felt"             // the hero feels the red glow
	AuraRedAgain           notice.ID = "scroll.aura/red/again"            // the red glow grows stronger
	AuraRedFeltAgain       notice.ID = "scroll.aura/red/felt/again"       // the hero feels the red glow grow stronger
	AuraBrilliant          notice.ID = "scroll.aura/brilliant"            // the hero's hands glow a brilliant red
	AuraBrilliantFelt      notice.ID = "scroll.aura/brilliant/felt"       // the hero feels the brilliant glow
	AuraBrilliantAgain     notice.ID = "scroll.aura/brilliant/again"      // the glow grows even more brilliant
	AuraBrilliantFeltAgain notice.ID = "scroll.aura/brilliant/felt/again" // the hero feels the glow grow even more brilliant
	ScrollNullMagic        notice.ID = "scroll.null-magic"                // Afflict: the hero is shielded from magic
	ScrollNullMagicEnds    notice.ID = "scroll.null-magic/ends"           // Cure: the hero's shield against magic ends
	ScrollResist           notice.ID = "scroll.resist"                    // Afflict: the hero resists fire, sleep, cold, shock and acid
	ScrollHallow           notice.ID = "scroll.hallow"                    // Handle: make the weapon holy if it is now blessed, or unholy if it is cursed
	ScrollConjure          notice.ID = "scroll.conjure"                   // Grant: give the hero a random item that has the scroll's beatitude
)

// Other things that happen to a scroll.
const (
	ScrollBlanked        notice.ID = "scroll.blanked"         // Change: water washes the writing off the scroll
	ScrollBlankedQuietly notice.ID = "scroll.blanked/quietly" // Change: cancellation erases the scroll; there is no message
	ScrollBilled         notice.ID = "scroll.billed"          // Bill: the shop charges for the stack, as it is now, as if it were used up
	ScrollUngreased      notice.ID = "scroll.ungreased"       // Change: water washes the grease off the scroll
	ScrollDust           notice.ID = "scroll.dust"            // Lose: a scroll of scare monster turns to dust when it is picked up
)

// If a scroll has nothing to work on, the hero only gets a feeling. Each comment names the scroll.
const (
	FeelingSkinGlows   notice.ID = "scroll.feeling/skin-glows"   // from enchant armor
	FeelingSkinWarm    notice.ID = "scroll.feeling/skin-warm"    // from enchant armor, if the hero is blind
	FeelingBonesItch   notice.ID = "scroll.feeling/bones-itch"   // from destroy armor, if the hero is confused
	FeelingSkinItches  notice.ID = "scroll.feeling/skin-itches"  // from destroy armor
	FeelingAura        notice.ID = "scroll.feeling/aura"         // from enchant weapon, when it frees a cursed tool that was stuck to the hand
	FeelingHandTingles notice.ID = "scroll.feeling/hand-tingles" // replaces FeelingAura if the hero is blind
	FeelingHandsTwitch notice.ID = "scroll.feeling/hands-twitch" // from enchant weapon
	FeelingHandsItch   notice.ID = "scroll.feeling/hands-itch"   // from cursed enchant weapon
	FeelingPoor        notice.ID = "scroll.feeling/poor"         // from gold detection
	FeelingWorried     notice.ID = "scroll.feeling/worried"      // from gold detection, if the hero carries gold
	FeelingMillion     notice.ID = "scroll.feeling/million"      // from gold detection, if the hero is a gold golem
	FeelingToes        notice.ID = "scroll.feeling/toes"         // from trap detection
	FeelingNose        notice.ID = "scroll.feeling/nose"         // from food detection
	FeelingNoseTingles notice.ID = "scroll.feeling/nose-tingles" // from food detection, when ScrollFoodSense follows
	FeelingMundane     notice.ID = "scroll.feeling/mundane"      // from magic detection
	FeelingLonely      notice.ID = "scroll.feeling/lonely"       // from recall
)
