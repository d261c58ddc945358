package event

import "github.com/inkwick/inkwick/item"

// Lose says that Count of the stack Item have been used up or destroyed. If it is now
// [item.State.Gone], the game drops it from its lists and ends whatever it conferred. If it was
// [item.State.Unpaid], the hero owes the price of Count of them; no [Bill] says so.
type Lose struct {
	item.Notice
	Count int
}

// Gain says that the library has made Item, which the game puts into the hero's pack.
type Gain struct {
	item.Notice
}

// Grant asks the game to make a random item and give it to the hero.
type Grant struct {
	item.Notice

	// Class is empty for any class.
	Class item.Class

	// Plus is the enchantment of a weapon, and Extra is added to the size of its stack.
	Plus, Extra int
}

// Change says that Item has changed, so that the game can refresh its light, armor class or
// inventory. Every change to an item but the running down of fuel comes with a Change, a
// [Lose] or a [Handle]. None is sent for an item that is gone.
type Change struct {
	item.Notice
	Aspect Aspect
}

// An Aspect is the main thing about an item that has changed.
type Aspect string

// The aspects.
const (
	AspectKind        Aspect = "kind"
	AspectBeatitude   Aspect = "beatitude"
	AspectEnchantment Aspect = "enchantment"
	AspectCharges     Aspect = "charges" // or fuel
	AspectFlame       Aspect = "flame"   // it was lit or put out
	AspectWear        Aspect = "wear"    // erosion, grease, wetness, readings or handling
	AspectKnowledge   Aspect = "knowledge"
	AspectBookmark    Aspect = "bookmark"
	AspectOwner       Aspect = "owner" // it is no longer unpaid
)

// Handle asks the game to do something with gear that only it can do.
type Handle struct {
	item.Notice
	Op Op
}

// An Op is something to do with gear. Unless it says otherwise, it is done to Item.
type Op string

// The operations.
const (
	Wield         Op = "wield" // its slot is set; unwield any other
	Drop          Op = "drop"
	Upgrade       Op = "upgrade"
	Downgrade     Op = "downgrade"
	Hallow        Op = "hallow"         // make it holy, or unholy if it is cursed
	Breathe       Op = "breathe"        // apply the potion's vapor to the hero
	CorrodeGloves Op = "corrode-gloves" // the worn gloves, by the game's own rule
	DropBall      Op = "drop-ball"      // a new iron ball, beside the hero
	MarkMagic     Op = "mark-magic"     // all magical items of the level and the pack
)

// Bill says that the hero owes the shop for a use of the unpaid Item. Package shop has the
// amount, which depends on the item as it is during the event.
type Bill struct {
	item.Notice
	Use Use
}

// A Use is what the shop charges for.
type Use string

// The uses.
const (
	UseOrdinary Use = "ordinary" // reading, lighting, writing or pouring, by the item's class
	UseDjinni   Use = "djinni"   // releasing a magic lamp's djinni
	UseCharge   Use = "charge"   // spending a book's charge
	UsedUp      Use = "used-up"  // the whole price of the stack, which is then no longer unpaid
)
