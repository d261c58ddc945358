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

// If a scroll has nothing to work on, the hero only gets a feeling. All feelings have one family.
const (
	FeelingStrange ID = "scroll.feeling/strange" // the vague feeling that a beginner gets in place of any other
)
