package quirk

// Quirks of writing, prices, names and new items.
const (
	// BlankPaperUnlearned leaves blank paper unidentified when the hero starts to write.
	BlankPaperUnlearned Quirk = "blank-paper-unlearned"
	// WritableNovel lets a novel be written like any book.
	WritableNovel Quirk = "writable-novel"
	// WrittenMailStale makes written mail the same as wished-for mail.
	WrittenMailStale Quirk = "written-mail-stale"
	// BlindRefusalTakesTime spends the move of a blind hero who may not write on some paper.
	BlindRefusalTakesTime Quirk = "blind-refusal-takes-time"
	// StepwisePrices rounds a price after each factor instead of once.
	StepwisePrices Quirk = "stepwise-prices"
	// LowOfferRolled rolls for a low offer each time, instead of asking what sort the shopkeeper
	// is.
	LowOfferRolled Quirk = "low-offer-rolled"
	// FeeNeedsNoEars lets a usage fee exercise a deaf hero's wisdom.
	FeeNeedsNoEars Quirk = "fee-needs-no-ears"
	// SpentBookFree charges no fee for reading an unpaid book that has no charges.
	SpentBookFree Quirk = "spent-book-free"
	// PlainShirtSells gives a hero whose plain shirt shows the usual offers. Asking prices still rise.
	PlainShirtSells Quirk = "plain-shirt-sells"
	// JoinKeepsMarkUp leaves a stack's mark-up as it is when another stack joins it.
	JoinKeepsMarkUp Quirk = "join-keeps-mark-up"
	// ToolErosionShown names the erosion of a lamp or marker.
	ToolErosionShown Quirk = "tool-erosion-shown"
	// FloorPriceApart leaves the price of an item on a shop's floor out of its name.
	FloorPriceApart Quirk = "floor-price-apart"
	// WieldedAsWeapon names a single wielded item "(weapon in hand)".
	WieldedAsWeapon Quirk = "wielded-as-weapon"
	// SingularAlternate names a stack in the alternate slot as one weapon.
	SingularAlternate Quirk = "singular-alternate"
	// InQuiver names a quivered item "(in quiver)".
	InQuiver Quirk = "in-quiver"
	// KindDieFirst rolls a random item's kind before its class.
	KindDieFirst Quirk = "kind-die-first"
	// FullStartMarker leaves a starting marker with all the charges that it rolled.
	FullStartMarker Quirk = "full-start-marker"
	// FirstBookAnyLevel lets a kit's first book be above level 1.
	FirstBookAnyLevel Quirk = "first-book-any-level"
	// GiftSkipsForgotten makes a god count a forgotten spell as one that the hero has.
	GiftSkipsForgotten Quirk = "gift-skips-forgotten"
	// CrowningUnseen leaves the cover of a crowning's book unseen.
	CrowningUnseen Quirk = "crowning-unseen"
	// WishedWear lets a wish ask for a book, scroll, lamp or marker that is worn, or proof against wear.
	WishedWear Quirk = "wished-wear"
)

var goods = []Quirk{
	BlankPaperUnlearned, WritableNovel, WrittenMailStale, StepwisePrices, LowOfferRolled,
	FeeNeedsNoEars, ToolErosionShown, FloorPriceApart, WieldedAsWeapon, SingularAlternate, InQuiver,
	KindDieFirst, FullStartMarker, FirstBookAnyLevel, GiftSkipsForgotten, CrowningUnseen, WishedWear,
	BlindRefusalTakesTime, SpentBookFree, PlainShirtSells, JoinKeepsMarkUp,
}
