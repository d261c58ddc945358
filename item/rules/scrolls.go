package rules

// Scrolls holds the kinds of scroll and their settings.
type Scrolls struct {
	// Rows are the kinds of scroll.
	Rows []ScrollRow `json:"rows"`

	// Labels are shuffled among the scrolls that have no fixed Look, and some may be spare. Unshuffled, they go in
	// the order of the rows. With none, those scrolls need no identifying.
	Labels []Look `json:"labels"`
	// Beatitudes is the odds of blessed and cursed scrolls. NetHack's are one in 8 of each.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// ConfusedForms makes the built-in effects do something else for a confused reader, as in NetHack.
	ConfusedForms bool `json:"confusedForms"`
	// ScareCrumbles turns a scroll of scare monster to dust when it is picked up too often, as in NetHack.
	ScareCrumbles bool `json:"scareCrumbles"`

	// NumberLimit is the highest enchantment or number of charges that an item can reach, by default 99. The lowest
	// is its negative.
	NumberLimit int `json:"numberLimit"`

	Identify Identify `json:"identify"`
	Amnesia  Amnesia  `json:"amnesia"`

	ScrollVariants
}

// Identify says how many items a scroll of identify reveals.
type Identify string

// The forms of identify.
const (
	IdentifyRolled Identify = "rolled" // a random number, which depends on the scroll's beatitude
	IdentifyFixed  Identify = "fixed"  // 1 if cursed, 4 if uncursed and 7 if blessed
)

// Amnesia says what a scroll of amnesia makes the hero forget besides spells.
type Amnesia string

// What amnesia takes.
const (
	AmnesiaSkills Amnesia = "skills" // some of the hero's training
	AmnesiaMaps   Amnesia = "maps"   // maps, and which kinds are identified
	AmnesiaBoth   Amnesia = "both"   // training, maps and identified kinds
	AmnesiaSpells Amnesia = "spells" // nothing else
)
