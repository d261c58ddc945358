package rules

// Scrolls is the catalogue and the switches of scrolls. The figures in the
// comments are those of NetHack 5.0.0.
type Scrolls struct {
	// Rows are the kinds, in the order in which a random choice walks them.
	Rows []ScrollRow `json:"rows"`

	// Labels is the pool of appearances. Before the shuffle, the i-th belongs to
	// the i-th row without a Look; the rest are spare.
	Labels []Look `json:"labels"`
	// Beatitudes is the odds of blessed and cursed scrolls. NetHack's are one in 8 of each.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	// NumberLimit bounds an enchantment or a number of charges, either way: 99.
	NumberLimit int `json:"numberLimit"`

	ArmorGain ArmorGain `json:"armorGain"`
	ArmorLoss ArmorLoss `json:"armorLoss"`
	Identify  Identify  `json:"identify"`

	Energy    Energy    `json:"energy"`
	WandBlast WandBlast `json:"wandBlast"`

	// WishCapacity is the charges to which a wand of wishing is recharged: 1.
	WishCapacity int `json:"wishCapacity"`

	// StoreBonus is added to the d5 charges that an uncursed scroll gives a tool
	// such as a horn of plenty: 1.
	StoreBonus int `json:"storeBonus"`

	// Amnesia says what a scroll of amnesia takes besides spells, and SpellLoss
	// which spells it takes.
	Amnesia   Amnesia   `json:"amnesia"`
	SpellLoss SpellLoss `json:"spellLoss"`

	ConfusedLight ConfusedLight `json:"confusedLight"`
	Teleport      Teleport      `json:"teleport"`
	Cloud         Cloud         `json:"cloud"`
}

// ArmorGain says by how much a scroll enchants armor.
type ArmorGain string

// The gains.
const (
	GainGraded  ArmorGain = "graded"  // more for a weak, attuned or plain piece
	GainClassic ArmorGain = "classic" // 1, or a small die if blessed
)

// ArmorLoss says what a scroll of destroy armor does.
type ArmorLoss string

// The losses.
const (
	LossErodes        ArmorLoss = "erodes"        // an uncursed scroll deals blows of wear
	LossDisintegrates ArmorLoss = "disintegrates" // any scroll destroys a piece outright
)

// Identify says how many items a scroll identifies.
type Identify string

// The forms of identify.
const (
	IdentifyRolled Identify = "rolled"
	IdentifyFixed  Identify = "fixed" // 1, 4 or 7 by beatitude, as in xNetHack
)

// Energy says what a scroll of charging does for a confused reader.
type Energy string

// The forms of confused charging.
const (
	EnergySurge  Energy = "surge"  // adds energy, and raises the maximum by the excess
	EnergyRefill Energy = "refill" // fills up, or raises the maximum if already full
)

// WandBlast says what the damage of an overcharged wand depends on.
type WandBlast string

// The forms of a wand's explosion.
const (
	BlastByCharges WandBlast = "charges"
	BlastByHealth  WandBlast = "health" // the hero's maximum hit points
)

// Amnesia says what a scroll of amnesia takes besides spells.
type Amnesia string

// What amnesia takes.
const (
	AmnesiaSkills Amnesia = "skills"
	AmnesiaMaps   Amnesia = "maps" // maps and discoveries
	AmnesiaBoth   Amnesia = "both"
	AmnesiaSpells Amnesia = "spells" // nothing else
)

// SpellLoss says which spells amnesia takes.
type SpellLoss string

// The forms of spell loss.
const (
	LoseRandomSpells SpellLoss = "random" // any number drop to no memory
	LoseLastSpell    SpellLoss = "last"   // the last leaves the list
)

// ConfusedLight says what a scroll of light does for a confused reader.
type ConfusedLight string

// The forms of confused light.
const (
	LightMakesPets      ConfusedLight = "pets"      // a few tame lights appear
	LightSometimesBites ConfusedLight = "sometimes" // 1 in 5 a hostile light, else darkness
	LightDarkens        ConfusedLight = "dark"
)

// Teleport says what a blessed scroll of teleportation offers.
type Teleport string

// The forms of teleportation.
const (
	TeleportSteered        Teleport = "steered"         // the choice of a square
	TeleportConfirmed      Teleport = "confirmed"       // the choice of staying
	TeleportConfirmedFirst Teleport = "confirmed-first" // the same, before anything can prevent it
)

// Cloud says what shape a stinking cloud has.
type Cloud string

// The shapes.
const (
	CloudSpreads Cloud = "spreads" // over a number of open squares
	CloudDiamond Cloud = "diamond"
)
