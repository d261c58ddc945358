package quirk

// Quirks that cross all classes of item.
const (
	// OldLuckRoll makes luck rolls the way of [github.com/inkwick/inkwick/rng.OldLuck].
	OldLuckRoll Quirk = "old-luck-roll"
	// FullPhysicalDamage leaves damage from items whole for a hero with half physical damage.
	FullPhysicalDamage Quirk = "full-physical-damage"
	// HallucinationSeesLooks lets a hallucinating hero make out labels and covers.
	HallucinationSeesLooks Quirk = "hallucination-sees-looks"
	// HallucinationBlocksDiscovery keeps a hallucinating hero from discovering any kind.
	HallucinationBlocksDiscovery Quirk = "hallucination-blocks-discovery"
	// DipBills bills an unpaid book or scroll that is blanked by dipping.
	DipBills Quirk = "dip-bills"
	// WetKeepsLook leaves a book or scroll seen when water has blanked it.
	WetKeepsLook Quirk = "wet-keeps-look"
	// StrictMerging keeps two stacks of scrolls apart if the hero knows the beatitude of only one.
	StrictMerging Quirk = "strict-merging"
)

var general = []Quirk{
	OldLuckRoll, FullPhysicalDamage, HallucinationSeesLooks, HallucinationBlocksDiscovery, DipBills,
	WetKeepsLook, StrictMerging,
}
