package notice

// Reading any scroll.
const (
	ScrollUnseen      ID = "scroll.unseen"       // the blind hero cannot read a scroll whose label was never seen
	ScrollRead        ID = "scroll.read"         // the hero reads the scroll, and it disappears
	ScrollBlank       ID = "scroll.blank"        // the scroll is blank
	ScrollMail        ID = "scroll.mail"         // Special: show the player the mail
	ScrollMailStale   ID = "scroll.mail/stale"   // Special: the mail was wished for, or left by an earlier hero
	ScrollMailWritten ID = "scroll.mail/written" // Special: the mail was written with a marker
	ScrollCustom      ID = "scroll.custom"       // Special: carry out the effect of one of your game's own scrolls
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
