package event

import "github.com/inkwick/inkwick/item"

// Lose reports that Count items of the stack Item have been used up or destroyed. If the stack is Gone, remove it
// from your lists, and end any effect that it gave. If it is Unpaid, the hero owes the shop for those items, and no
// [Bill] follows.
type Lose struct {
	item.Notice
	Count int
}

// Gain tells the game to put a new Item, such as a written scroll, into the hero's pack.
type Gain struct {
	item.Notice
}

// Grant tells the game to make a random item and give it to the hero.
type Grant struct {
	item.Notice

	Class item.Class // empty for any class

	// Plus is the enchantment to give a weapon. Extra is added to the size of its stack.
	Plus, Extra int
}

// Change reports that the library has changed Item. Every change comes with a Change, a [Lose] or a [Handle],
// except that fuel burns down.
type Change struct {
	item.Notice
	Aspect Aspect
}

// An Aspect is the main thing that a [Change] has changed.
type Aspect string

// These are the aspects.
const (
	AspectKind        Aspect = "kind"
	AspectBeatitude   Aspect = "beatitude"
	AspectEnchantment Aspect = "enchantment"
	AspectCharges     Aspect = "charges" // its charges or its fuel
	AspectFlame       Aspect = "flame"   // it was lit or put out
	AspectWear        Aspect = "wear"    // erosion, grease, wetness, or how often it was read or handled
	AspectKnowledge   Aspect = "knowledge"
	AspectBookmark    Aspect = "bookmark"
	AspectOwner       Aspect = "owner" // it is no longer unpaid
)

// Handle tells the game to do something with Item that the library cannot, such as dropping it.
type Handle struct {
	item.Notice
	Op Op
}

// An Op is what a [Handle] asks for.
type Op string

// These are the operations.
const (
	Wield         Op = "wield" // the library has set its slot; unwield any other item
	Drop          Op = "drop"
	Upgrade       Op = "upgrade"        // turn it into the better item; see item.Upgrades
	Downgrade     Op = "downgrade"      // turn it into the worse item
	Hallow        Op = "hallow"         // make it holy, or unholy if it is cursed
	Breathe       Op = "breathe"        // apply the potion's vapor to the hero
	CorrodeGloves Op = "corrode-gloves" // corrode the hero's gloves, by your game's own rule
	DropBall      Op = "drop-ball"      // put a new iron ball beside the hero
	MarkMagic     Op = "mark-magic"     // mark all magical items on the level and in the pack
)

// Bill reports that the hero owes a shop for using Item, which is unpaid. Ask package shop for the amount at once,
// because it depends on the item's state.
type Bill struct {
	item.Notice
	Use Use
}

// A Use is what a [Bill] charges for.
type Use string

// These are the uses.
const (
	UseOrdinary Use = "ordinary" // reading, lighting, writing or pouring, by the item's class
	UseDjinni   Use = "djinni"   // releasing a magic lamp's djinni
	UseCharge   Use = "charge"   // spending a book's charge
	UsedUp      Use = "used-up"  // the whole price of the stack, which is then no longer unpaid
)
