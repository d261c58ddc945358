package rules

import "github.com/inkwick/inkwick/internal/variant"

// BookVariants holds the settings for books that tell NetHack's versions and variants apart. A game of your own can
// leave them alone. Where a comment lists values, the first is that of NetHack 5.0.0. The page docs/variants.md has
// the details.
type BookVariants struct {
	// MemoryCap, unless it is 0, makes a study add to a spell's memory, up to this many turns.
	MemoryCap int `json:"memoryCap"`
	// Study is "once", or "by-reading" if each move of a study opens the book again.
	Study variant.Study `json:"study"`
	// Comprehension is what a blessing or curse does to a reading: "beatitude-decides" or "beatitude-shifts".
	Comprehension variant.Comprehension `json:"comprehension"`
	// WarnEveryone gives every role the trait "warned".
	WarnEveryone bool `json:"warnEveryone"`
	// MinInt is the least intelligence that can read a book or a scroll.
	MinInt int `json:"minInt"`
	// UnletteredRaces study a book as if confused.
	UnletteredRaces Set[Race] `json:"unletteredRaces"`
	// DustyCovers lets a "dusty" cover spoil a reading.
	DustyCovers bool `json:"dustyCovers"`
	// Poison is how partial resistance meets a poisoned book: "plain", "graded" or "partial".
	Poison variant.Poison `json:"poison"`
	// RuneEnergy lets an exploding book give energy.
	RuneEnergy bool `json:"runeEnergy"`
	// CurseInterrupts is whether cursing a book ends its study: "always", "if-known" or "never".
	CurseInterrupts variant.CurseInterrupts `json:"curseInterrupts"`
	// Flip says what leafing through a book shows: "detailed", "plain" or "never".
	Flip variant.Flip `json:"flip"`
	// ShowRetention lets the casting menu show how well each spell is remembered.
	ShowRetention bool `json:"showRetention"`
	// Charged gives books charges, which shorten a study or save a failed one.
	Charged bool `json:"charged"`
	// Warded selects dNetHack's way of studying.
	Warded  bool    `json:"warded"`
	Related Related `json:"related"`
	// CastingRenews says what a casting adds to a spell's memory: "nothing", "fixed", "rolled" or "by-wits".
	CastingRenews variant.CastingRenews `json:"castingRenews"`
	// MonstersStudy says how monsters learn spells from books: "never", "risky" or "safe".
	MonstersStudy variant.MonstersStudy `json:"monstersStudy"`
	// WieldedDiscount makes a hard spell cost more instead of failing, and less if its book is wielded.
	WieldedDiscount bool `json:"wieldedDiscount"`
}

// ScrollVariants is like [BookVariants], for scrolls.
type ScrollVariants struct {
	// ArmorGain says how much a scroll of enchant armor adds: "graded" or "classic".
	ArmorGain variant.ArmorGain `json:"armorGain"`
	// ArmorLoss says what an uncursed scroll of destroy armor does: "erodes" or "disintegrates".
	ArmorLoss variant.ArmorLoss `json:"armorLoss"`
	// Energy says what a scroll of charging does for a confused reader: "surge" or "refill".
	Energy variant.Energy `json:"energy"`
	// WandBlast says what decides the damage of an overcharged wand: "charges" or "health".
	WandBlast variant.WandBlast `json:"wandBlast"`
	// WishCapacity is the charges that recharging gives a wand of wishing, by default 1.
	WishCapacity int `json:"wishCapacity"`
	// StoreBonus, by default 1, is added to the 1 to 5 charges that an uncursed scroll gives an item.Store tool.
	StoreBonus int `json:"storeBonus"`
	// SpellLoss says which spells a scroll of amnesia takes: "random" or "last".
	SpellLoss variant.SpellLoss `json:"spellLoss"`
	// ConfusedLight says what a scroll of light gives a confused reader: "pets", "sometimes" or "dark".
	ConfusedLight variant.ConfusedLight `json:"confusedLight"`
	// Teleport is the choice that a blessed scroll of teleportation gives: "steered", "confirmed" or "confirmed-first".
	Teleport variant.Teleport `json:"teleport"`
	// Cloud is the shape of a stinking cloud: "spreads" or "diamond".
	Cloud variant.Cloud `json:"cloud"`
}

// WritingVariants is like [BookVariants], for the magic marker.
type WritingVariants struct {
	// SpellHelps makes a book easier to write for a hero who has its spell, and not for a scribe.
	SpellHelps bool `json:"spellHelps"`
	// Sureness says what lets the hero write an unidentified kind without fail: "label", "name" or "identity".
	Sureness variant.Sureness `json:"sureness"`
	// Labels says which labels that the hero has seen are familiar: "ever" or "carried".
	Labels variant.LabelMemory `json:"labels"`
	// PlayerNames says when the player's own name for a kind is matched: "first", "last", "table" or "never".
	PlayerNames variant.PlayerNames `json:"playerNames"`
	// Blind says how hard it is to write blind: "hard", "risky" or "free".
	Blind variant.BlindWriting `json:"blind"`
	// BlindResult says when a blind hero knows the look of what was written: "asked", "familiar" or "never".
	BlindResult variant.BlindResult `json:"blindResult"`
}

// FireVariants is like [BookVariants], for fire.
type FireVariants struct {
	// Destruction is how much of a pack a fire can harm: "limited" or "all".
	Destruction variant.Destruction `json:"destruction"`
	// GearWard lets item.Hero.FireWard shield the pack from fire.
	GearWard bool `json:"gearWard"`
	// MonsterGearBurns lets a blast scorch a monster's armor.
	MonsterGearBurns bool `json:"monsterGearBurns"`
	// MonstersRead lets a slimed monster cure itself with a scroll of fire.
	MonstersRead bool `json:"monstersRead"`
}
