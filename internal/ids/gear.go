package ids

import "github.com/inkwick/inkwick/item/notice"

// What scrolls do to gear, lamps and markers.
const (
	GearEnchanted       notice.ID = "gear.enchanted"        // Change: the item's enchantment changes by N, which may be 0
	GearShudders        notice.ID = "gear.shudders"         // Change: cursed armor vibrates, and its enchantment changes by N
	GearVibrates        notice.ID = "gear.vibrates"         // the item vibrates, as a warning that more enchantment may destroy it
	GearResists         notice.ID = "gear.resists"          // the weapon's enchantment cannot be lowered
	GearEvaporates      notice.ID = "gear.evaporates"       // Lose: too much enchantment destroys the item
	GearCrumbles        notice.ID = "gear.crumbles"         // Lose: the item disintegrates
	GearWearsAway       notice.ID = "gear.wears-away"       // Lose: erosion destroys the item
	GearExplodes        notice.ID = "gear.explodes"         // Lose: too much charging destroys the item
	GearErodes          notice.ID = "gear.erodes"           // Change: the item becomes one step more eroded
	GearRepaired        notice.ID = "gear.repaired"         // Change: the item's erosion is repaired
	GearTransforms      notice.ID = "gear.transforms"       // Handle: turn the item into its better form
	GearTransformsDown  notice.ID = "gear.transforms/down"  // Handle: turn the item into its worse form
	GearProofShimmering notice.ID = "gear.proof/shimmering" // Change: the item is now protected from erosion
	GearProofMottled    notice.ID = "gear.proof/mottled"    // Change: the item is no longer protected from erosion
	GearProofWarm       notice.ID = "gear.proof/warm"       // Change: a blind hero feels that protection come or go
	GearIdentified      notice.ID = "gear.identified"       // Change: the item is fully identified; also reveal what only your game knows about it
	GearDrained         notice.ID = "gear.drained"          // Change: the item vibrates and loses its charges
	GearGoesOut         notice.ID = "gear.goes-out"         // Change: a lamp goes out because its fuel was drained
	GearUnchanged       notice.ID = "gear.unchanged"        // charging does nothing to the item
	GearUnchangedDry    notice.ID = "gear.unchanged/dry"    // the marker can never be recharged again
	GearUnchargeable    notice.ID = "gear.unchargeable"     // the item is of a sort that cannot be charged
)

// An item glows when it is charged, or when a confused hero reads destroy armor.
const (
	GlowBrief      notice.ID = "gear.glow/brief"             // Change: the item glows briefly
	GlowBlue       notice.ID = "gear.glow/moment/blue"       // Change: the item glows blue for a moment
	GlowLightBlue  notice.ID = "gear.glow/moment/light-blue" // Change: the item glows light blue for a moment
	GlowWhite      notice.ID = "gear.glow/moment/white"      // Change: the item glows white for a moment
	GlowAmber      notice.ID = "gear.glow/moment/amber"      // Change: the item glows amber for a moment
	GlowBlack      notice.ID = "gear.glow/moment/black"      // Change: the item glows black for a moment
	GlowPurple     notice.ID = "gear.glow/moment/purple"     // Change: the item glows purple for a moment
	GlowFelt       notice.ID = "gear.glow/moment"            // Change: a blind hero feels any of those glows as a vibration
	GlowFeeble     notice.ID = "gear.glow/feeble/blue"       // Change: the item glows a feeble blue
	GlowFeebleFelt notice.ID = "gear.glow/feeble"            // Change: a blind hero feels the feeble glow
)
