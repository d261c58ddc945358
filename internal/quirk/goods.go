package quirk

// Quirks of writing, prices, names and new items.
const (
	// BlankPaperUnlearned means that starting to write does not identify blank paper.
	BlankPaperUnlearned Quirk = "blank-paper-unlearned"
	// WritableNovel lets the hero write a novel like any other book.
	WritableNovel Quirk = "writable-novel"
	// WrittenMailStale makes a scroll of mail that the hero has written read like one that was
	// wished for.
	WrittenMailStale Quirk = "written-mail-stale"
	// BlindRefusalTakesTime uses up the hero's turn when blindness prevents writing.
	BlindRefusalTakesTime Quirk = "blind-refusal-takes-time"
	// StepwisePrices rounds a price after each multiplier. Without it, the price is rounded once.
	StepwisePrices Quirk = "stepwise-prices"
	// LowOfferRolled rolls for each sale whether the shopkeeper makes a low offer. Without it, that
	// depends on the shopkeeper.
	LowOfferRolled Quirk = "low-offer-rolled"
	// FeeNeedsNoEars makes a usage fee exercise the hero's wisdom even if the hero is deaf or the
	// shopkeeper is mute.
	FeeNeedsNoEars Quirk = "fee-needs-no-ears"
	// SpentBookFree charges no fee for reading an unpaid book that has no charges.
	SpentBookFree Quirk = "spent-book-free"
	// PlainShirtSells means that shopkeepers make their usual offers to a hero who visibly wears a
	// plain shirt. They still ask that hero for higher prices.
	PlainShirtSells Quirk = "plain-shirt-sells"
	// JoinKeepsMarkUp keeps a stack's price mark-up unchanged when another stack merges into it.
	JoinKeepsMarkUp Quirk = "join-keeps-mark-up"
	// ToolErosionShown shows the erosion of a lamp or a marker in its inventory line.
	ToolErosionShown Quirk = "tool-erosion-shown"
	// FloorPriceApart leaves the price out of the name of an item on a shop's floor.
	FloorPriceApart Quirk = "floor-price-apart"
	// WieldedAsWeapon adds "(weapon in hand)" to the inventory line of a single wielded item.
	WieldedAsWeapon Quirk = "wielded-as-weapon"
	// SingularAlternate makes the inventory line of a stack in the alternate weapon slot say
	// "weapon" and not "weapons".
	SingularAlternate Quirk = "singular-alternate"
	// InQuiver adds "(in quiver)" to the inventory line of an item in the quiver.
	InQuiver Quirk = "in-quiver"
	// KindDieFirst rolls a random item's kind before its class.
	KindDieFirst Quirk = "kind-die-first"
	// FullStartMarker lets a marker in the starting kit keep all the charges that were rolled for
	// it.
	FullStartMarker Quirk = "full-start-marker"
	// FirstBookAnyLevel lets the first book in a starting kit be above level 1.
	FirstBookAnyLevel Quirk = "first-book-any-level"
	// GiftSkipsForgotten makes a god who gives a book treat a forgotten spell as one that the hero
	// still knows.
	GiftSkipsForgotten Quirk = "gift-skips-forgotten"
	// CrowningUnseen means that the book which a god gives on crowning the hero is not marked as
	// seen.
	CrowningUnseen Quirk = "crowning-unseen"
	// WishedWear lets the player wish for a book, scroll, lamp or marker that is eroded, or
	// protected from erosion.
	WishedWear Quirk = "wished-wear"
)

var goods = []Quirk{
	BlankPaperUnlearned, WritableNovel, WrittenMailStale, StepwisePrices, LowOfferRolled,
	FeeNeedsNoEars, ToolErosionShown, FloorPriceApart, WieldedAsWeapon, SingularAlternate, InQuiver,
	KindDieFirst, FullStartMarker, FirstBookAnyLevel, GiftSkipsForgotten, CrowningUnseen, WishedWear,
	BlindRefusalTakesTime, SpentBookFree, PlainShirtSells, JoinKeepsMarkUp,
}
