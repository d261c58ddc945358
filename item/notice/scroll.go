package notice

// Reading any scroll.
const (
	ScrollUnseen             ID = "scroll.unseen"               // the blind hero has never seen its label
	ScrollRead               ID = "scroll.read"                 // it is read, and disappears
	ScrollReadStays          ID = "scroll.read/stays"           // it is read; its effect tells of the paper
	ScrollReadPronounce      ID = "scroll.read/pronounce"       // the blind hero speaks it, and it disappears
	ScrollReadPronounceStays ID = "scroll.read/pronounce/stays" // the same, without the disappearing
	ScrollReadCogitate       ID = "scroll.read/cogitate"        // the blind, mute hero thinks it, and it disappears
	ScrollReadCogitateStays  ID = "scroll.read/cogitate/stays"  // the same, without the disappearing
	ScrollConfused           ID = "scroll.confused"             // the confused hero garbles the words
	ScrollUnbind             ID = "scroll.unbind"               // Cure: the garbled words drive the spirit Paimon away
	ScrollAnnounce           ID = "scroll.announce"             // it tells what it is
	ScrollNothing            ID = "scroll.nothing"              // nothing more happens
	ScrollBlank              ID = "scroll.blank"                // it has no words
	ScrollCustom             ID = "scroll.custom"               // Special: a game's own scroll takes effect
	ScrollMail               ID = "scroll.mail"                 // Special: show the mail
	ScrollMailStale          ID = "scroll.mail/stale"           // Special: it was wished for, or left by an earlier hero
	ScrollMailWritten        ID = "scroll.mail/written"         // Special: it was made with a marker
)

// The feeling with which a scroll ends that has nothing to work on.
const (
	FeelingStrange     ID = "scroll.feeling/strange"      // any of them, to a novice
	FeelingSkinGlows   ID = "scroll.feeling/skin-glows"   // enchant armor
	FeelingSkinWarm    ID = "scroll.feeling/skin-warm"    // enchant armor, blind
	FeelingBonesItch   ID = "scroll.feeling/bones-itch"   // destroy armor, confused
	FeelingSkinItches  ID = "scroll.feeling/skin-itches"  // destroy armor
	FeelingAura        ID = "scroll.feeling/aura"         // enchant weapon frees a welded tool
	FeelingHandTingles ID = "scroll.feeling/hand-tingles" // the same, blind
	FeelingHandsTwitch ID = "scroll.feeling/hands-twitch" // enchant weapon
	FeelingHandsItch   ID = "scroll.feeling/hands-itch"   // enchant weapon, cursed
	FeelingPoor        ID = "scroll.feeling/poor"         // gold detection
	FeelingWorried     ID = "scroll.feeling/worried"      // gold detection, with gold in the pack
	FeelingMillion     ID = "scroll.feeling/million"      // gold detection, for a gold golem
	FeelingToes        ID = "scroll.feeling/toes"         // trap detection: the toes stop itching
	FeelingNose        ID = "scroll.feeling/nose"         // food detection: the nose twitches
	FeelingNoseTingles ID = "scroll.feeling/nose-tingles" // the same, and food sense follows
	FeelingMundane     ID = "scroll.feeling/mundane"      // magic detection
	FeelingLonely      ID = "scroll.feeling/lonely"       // recall
)

// Scrolls that work on the hero and the pack.
const (
	ScrollAidHelped        ID = "scroll.aid/helped"                // remove curse: the hero feels helped
	ScrollAidNeedHelp      ID = "scroll.aid/need-help"             // the confused hero feels in need of help
	ScrollDisintegrates    ID = "scroll.disintegrates"             // the cursed scroll falls apart
	ScrollUnchain          ID = "scroll.unchain"                   // Cure: the ball and chain are gone; nothing is told
	ScrollAllKnown         ID = "scroll.all-known"                 // there is nothing to identify
	ScrollAllKnownEmpty    ID = "scroll.all-known/empty"           // the pack is empty
	ScrollThatWasAll       ID = "scroll.that-was-all"              // the unidentified items ran out first
	ScrollEnlighten        ID = "scroll.enlighten"                 // Reveal: show the hero's attributes
	ScrollEnergy           ID = "scroll.energy"                    // Energy: the hero is charged with energy
	ScrollEnergyDrained    ID = "scroll.energy/drained"            // Energy: the hero's energy is drained
	ScrollForgetMap        ID = "scroll.forget-map"                // Forget: this level's map and traps
	ScrollForgetMapPartial ID = "scroll.forget-map/partial"        // Forget: each of its squares with chance 6/7
	ScrollForgetLevels     ID = "scroll.forget-levels"             // Forget: N percent of the other levels visited
	ScrollForgetKinds      ID = "scroll.forget-kinds"              // Forget: N percent of the discoveries that the game keeps itself
	ScrollForgetSkills     ID = "scroll.forget-skills"             // Forget: up to N skill advances, chosen at random
	ScrollForgetKind       ID = "scroll.forget-kind"               // the kind About is no longer identified or named
	ScrollAmnesia          ID = "scroll.amnesia"                   // the hero's mind wanders
	ScrollGuilty           ID = "scroll.guilty"                    // the hero feels guilty
	ScrollPunish           ID = "scroll.punish"                    // Afflict: a ball is chained to the hero
	ScrollPunishHeavier    ID = "scroll.punish/heavier"            // Adjust: the ball grows heavier
	ScrollPunishSlips      ID = "scroll.punish/slips"              // Handle: a loose ball drops beside the formless hero
	ScrollBefuddled        ID = "scroll.befuddled"                 // confuse monster confuses its reader
	ScrollUnconfuse        ID = "scroll.unconfuse"                 // Cure: it cures confusion
	ScrollTouch            ID = "scroll.touch"                     // Adjust: so many more melee hits will confuse
	AuraHead               ID = "scroll.aura/head"                 // a glow rings the hero's head
	AuraHeadFelt           ID = "scroll.aura/head/felt"            // the same, felt as a buzz
	AuraPurple             ID = "scroll.aura/purple"               // the hands glow purple
	AuraPurpleFelt         ID = "scroll.aura/purple/felt"          // the same, felt as a tingle
	AuraRed                ID = "scroll.aura/red"                  // the hands glow red
	AuraRedFelt            ID = "scroll.aura/red/felt"             // the same, felt
	AuraRedAgain           ID = "scroll.aura/red/again"            // more than before
	AuraRedFeltAgain       ID = "scroll.aura/red/felt/again"       // more than before, felt
	AuraBrilliant          ID = "scroll.aura/brilliant"            // the hands glow a brilliant red
	AuraBrilliantFelt      ID = "scroll.aura/brilliant/felt"       // the same, felt
	AuraBrilliantAgain     ID = "scroll.aura/brilliant/again"      // more than before
	AuraBrilliantFeltAgain ID = "scroll.aura/brilliant/felt/again" // more than before, felt
	ScrollNullMagic        ID = "scroll.null-magic"                // Afflict: a shield against magic
	ScrollNullMagicEnds    ID = "scroll.null-magic/ends"           // Cure: that shield is gone
	ScrollResist           ID = "scroll.resist"                    // Afflict: resistance to fire, sleep, cold, shock and acid
	ScrollHallow           ID = "scroll.hallow"                    // Handle: the weapon, now blessed or cursed, is holy or unholy to match
	ScrollConjure          ID = "scroll.conjure"                   // Grant: a random item, with the scroll's beatitude
)

// What else befalls a scroll.
const (
	ScrollBlanked        ID = "scroll.blanked"         // Change: water takes the writing
	ScrollBlankedQuietly ID = "scroll.blanked/quietly" // Change: cancellation does; nothing is told
	ScrollBilled         ID = "scroll.billed"          // Bill: the stack, as it is now, counts as used up
	ScrollUngreased      ID = "scroll.ungreased"       // Change: water takes the grease
	ScrollDust           ID = "scroll.dust"            // Lose: scare monster turns to dust on being picked up
)
