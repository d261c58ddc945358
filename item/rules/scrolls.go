package rules

// Scrolls holds the kinds of scroll and their settings. The numbers in the comments are those of
// NetHack 5.0.0.
type Scrolls struct {
	// Rows are the kinds of scroll. A random choice goes through them in this order.
	Rows []ScrollRow `json:"rows"`

	// Labels is the pool of looks for the rows that have no fixed Look. Before the shuffle, the first
	// label belongs to the first such row, and so on. Any that are left over are spare. If there are no
	// labels at all, those rows need no identifying.
	Labels []Look `json:"labels"`
	// Beatitudes is the odds of blessed and cursed scrolls. NetHack's are one in 8 of each.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// NumberLimit is the highest enchantment or number of charges that an item can reach: 99. The lowest
	// is its negative.
	NumberLimit int `json:"numberLimit"`

	ArmorGain ArmorGain `json:"armorGain"`
	ArmorLoss ArmorLoss `json:"armorLoss"`
	Identify  Identify  `json:"identify"`

	Energy    Energy    `json:"energy"`
	WandBlast WandBlast `json:"wandBlast"`

	// WishCapacity is the number of charges that recharging gives a wand of wishing: 1.
	WishCapacity int `json:"wishCapacity"`

	// StoreBonus is added to the 1 to 5 charges that an uncursed scroll of charging gives a tool that
	// stores things, such as a horn of plenty: 1.
	StoreBonus int `json:"storeBonus"`

	// Amnesia says what a scroll of amnesia makes the hero forget besides spells. SpellLoss says which
	// spells.
	Amnesia   Amnesia   `json:"amnesia"`
	SpellLoss SpellLoss `json:"spellLoss"`

	ConfusedLight ConfusedLight `json:"confusedLight"`
	Teleport      Teleport      `json:"teleport"`
	Cloud         Cloud         `json:"cloud"`
}

// ArmorGain says how much a scroll of enchant armor adds.
type ArmorGain string

// The gains.
const (
	GainGraded  ArmorGain = "graded"  // more for armor that has little enchantment, is attuned to it, or is not magical
	GainClassic ArmorGain = "classic" // 1, or a small roll if the scroll is blessed
)

// ArmorLoss says what a scroll of destroy armor does.
type ArmorLoss string

// The losses.
const (
	LossErodes        ArmorLoss = "erodes"        // an uncursed scroll wears armor down, step by step
	LossDisintegrates ArmorLoss = "disintegrates" // any scroll destroys a piece of armor at once
)

// Identify says how many items a scroll of identify reveals.
type Identify string

// The forms of identify.
const (
	IdentifyRolled Identify = "rolled" // a random number, which depends on the scroll's beatitude
	IdentifyFixed  Identify = "fixed"  // 1 if cursed, 4 if uncursed and 7 if blessed, as in xNetHack
)

// Energy says what a scroll of charging does for a confused reader.
type Energy string

// The forms of confused charging.
const (
	EnergySurge  Energy = "surge"  // it adds some energy, raises the maximum by any excess, and fills the hero up
	EnergyRefill Energy = "refill" // it fills the hero's energy, or raises the maximum if that is full
)

// WandBlast says what decides the damage when a wand explodes from too much charging.
type WandBlast string

// The forms of a wand's explosion.
const (
	BlastByCharges WandBlast = "charges" // the charges in the wand
	BlastByHealth  WandBlast = "health"  // the hero's maximum hit points
)

// Amnesia says what a scroll of amnesia makes the hero forget besides spells.
type Amnesia string

// What amnesia takes.
const (
	AmnesiaSkills Amnesia = "skills" // some of the hero's training
	AmnesiaMaps   Amnesia = "maps"   // maps, and which kinds are identified
	AmnesiaBoth   Amnesia = "both"   // all of those
	AmnesiaSpells Amnesia = "spells" // nothing else
)

// SpellLoss says which spells a scroll of amnesia makes the hero forget.
type SpellLoss string

// The forms of spell loss.
const (
	LoseRandomSpells SpellLoss = "random" // a random number of spells are forgotten, but stay in the list
	LoseLastSpell    SpellLoss = "last"   // the last spell leaves the list
)

// ConfusedLight says what a scroll of light does for a confused reader.
type ConfusedLight string

// The forms of confused light.
const (
	LightMakesPets      ConfusedLight = "pets"      // a few tame monsters made of light appear
	LightSometimesBites ConfusedLight = "sometimes" // one time in 5 a hostile one appears; otherwise it gets dark
	LightDarkens        ConfusedLight = "dark"      // it gets dark
)

// Teleport says what choice a blessed scroll of teleportation gives the player.
type Teleport string

// The forms of teleportation.
const (
	TeleportSteered        Teleport = "steered"         // the player chooses the square
	TeleportConfirmed      Teleport = "confirmed"       // the player may choose to stay
	TeleportConfirmedFirst Teleport = "confirmed-first" // the same, and is asked before anything can prevent the teleport
)

// Cloud says what shape the gas from a scroll of stinking cloud takes.
type Cloud string

// The shapes.
const (
	CloudSpreads Cloud = "spreads" // it spreads over a number of open squares
	CloudDiamond Cloud = "diamond" // it fills a diamond around its center
)
