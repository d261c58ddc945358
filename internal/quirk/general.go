package quirk

// Quirks that affect more than one class of item.
const (
	// OldLuckRoll makes rolls that depend on luck use
	// [github.com/inkwick/inkwick/rng.OldLuck].
	OldLuckRoll Quirk = "old-luck-roll"
	// FullPhysicalDamage makes items do full damage even to a hero who takes half physical damage.
	FullPhysicalDamage Quirk = "full-physical-damage"
	// HallucinationSeesLooks lets a hallucinating hero see the labels of scrolls and the covers of
	// books.
	HallucinationSeesLooks Quirk = "hallucination-sees-looks"
	// HallucinationBlocksDiscovery stops a hallucinating hero from identifying any kind.
	HallucinationBlocksDiscovery Quirk = "hallucination-blocks-discovery"
	// DipBills makes a shop charge for an unpaid book or scroll that the hero blanks by dipping it.
	DipBills Quirk = "dip-bills"
	// WetKeepsLook keeps a book or scroll marked as seen after water has blanked it.
	WetKeepsLook Quirk = "wet-keeps-look"
	// StrictMerging keeps two stacks of scrolls apart if the hero knows the beatitude of only one.
	StrictMerging Quirk = "strict-merging"
)

var general = []Quirk{
	OldLuckRoll, FullPhysicalDamage, HallucinationSeesLooks, HallucinationBlocksDiscovery, DipBills,
	WetKeepsLook, StrictMerging,
}
