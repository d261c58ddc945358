package rules

// A Backfire is what a book does to a reader who fails to understand it.
type Backfire string

// NetHack's seven backfires, from the mildest to the worst.
const (
	BackfireTeleport  Backfire = "teleport"  // the reader jumps to another square of the level
	BackfireAggravate Backfire = "aggravate" // the monsters of the level wake
	BackfireBlind     Backfire = "blind"     // the reader is blind for the books' BlindTurns
	BackfireGold      Backfire = "gold"      // the reader's gold vanishes
	BackfireConfuse   Backfire = "confuse"   // the reader is confused for 16 to 22 turns
	BackfirePoison    Backfire = "poison"    // it costs strength and hit points, or corrodes gloves
	BackfireExplode   Backfire = "explode"   // the book is gone, and does 7 to 25 damage
)

// BackfireNone only tells the reader that the book makes no sense.
const BackfireNone Backfire = "none"
