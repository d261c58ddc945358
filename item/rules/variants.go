package rules

import "github.com/inkwick/inkwick/internal/variant"

// BookVariants holds the settings for books that tell NetHack's versions and variants apart. A game of
// your own can leave them alone. Where a comment lists values, the first is that of NetHack 5.0.0.
// The manual's page on variants describes Charged and Warded in full.
type BookVariants struct {
	// MemoryCap, if it is not 0, makes a study add to the memory of a known spell, up to this many turns.
	MemoryCap int `json:"memoryCap"`
	// Study is "once", or "by-reading" if each move of a study opens the book again.
	Study variant.Study `json:"study"`
	// Comprehension is "beatitude-decides" if a blessed book always passes and a cursed one never does.
	// With "beatitude-shifts" they add 10 and -10 to the hero's ability.
	Comprehension variant.Comprehension `json:"comprehension"`
	// WarnEveryone asks every hero before a reading that may fail, and not only a "warned" role.
	WarnEveryone bool `json:"warnEveryone"`
	// MinInt is the least intelligence with which the hero can read a book or a scroll. A ritual book and
	// a scroll of mail are exempt.
	MinInt int `json:"minInt"`
	// UnletteredRaces can open a book, but then study it as if confused. They get no books from a god or in a kit.
	UnletteredRaces Set[Race] `json:"unletteredRaces"`
	// DustyCovers lets a "dusty" cover spoil one reading in five with a sneeze that wakes monsters.
	DustyCovers bool `json:"dustyCovers"`
	// Poison says how partial resistance counts against a poisoned book: "plain", "graded" or "partial".
	Poison variant.Poison `json:"poison"`
	// RuneEnergy lets an exploding book raise the maximum energy of a hero whom it hurts, and fill it.
	RuneEnergy bool `json:"runeEnergy"`
	// CurseInterrupts says whether a study ends when its book is cursed: "always", "if-known" or "never".
	CurseInterrupts variant.CurseInterrupts `json:"curseInterrupts"`
	// Flip says what leafing through a book shows: "detailed", "plain" or "never".
	Flip variant.Flip `json:"flip"`
	// ShowRetention lets the casting menu show how well each spell is remembered.
	ShowRetention bool `json:"showRetention"`
	// Charged gives books charges, which shorten a study or save a failed one, as in SLASH'EM.
	Charged bool `json:"charged"`
	// Warded selects dNetHack's way of studying, in which a cover may bear a magic sign called a ward.
	Warded  bool    `json:"warded"`
	Related Related `json:"related"`
	// CastingRenews says what a casting adds to a spell's memory: "nothing", "fixed", "rolled" or "by-wits".
	CastingRenews variant.CastingRenews `json:"castingRenews"`
	// MonstersStudy says how monsters learn spells from books: "never", "risky" or "safe".
	MonstersStudy variant.MonstersStudy `json:"monstersStudy"`
	// WieldedDiscount makes a hard spell cost more energy instead of failing, and half as much if its book
	// is wielded, as in xNetHack.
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
	// WishCapacity is the number of charges that recharging gives a wand of wishing, by default 1.
	WishCapacity int `json:"wishCapacity"`
	// StoreBonus, by default 1, is added to the 1 to 5 charges that an uncursed scroll gives a tool such as a horn
	// of plenty.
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
	// SpellHelps makes a book easier to write for a hero who has its spell, and no easier for a scribe.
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
	// Destruction is "limited" if a fire harms one stack of a pack for every 5 points of its strength, or "all".
	Destruction variant.Destruction `json:"destruction"`
	// GearWard lets the hero's equipment shield the pack from fire, with the chance in item.Hero.FireWard.
	GearWard bool `json:"gearWard"`
	// MonsterGearBurns lets a blast scorch a monster's armor.
	MonsterGearBurns bool `json:"monsterGearBurns"`
	// MonstersRead lets a monster that is turning into slime read a scroll of fire to cure itself.
	MonstersRead bool `json:"monstersRead"`
}
