package variant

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
