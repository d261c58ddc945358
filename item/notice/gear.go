package notice

// What scrolls do to gear, lamps and markers.
const (
	GearEnchanted       ID = "gear.enchanted"        // Change: the item's enchantment changes by N, which may be 0
	GearShudders        ID = "gear.shudders"         // Change: cursed armor vibrates, and its enchantment changes by N
	GearVibrates        ID = "gear.vibrates"         // the item vibrates, as a warning that more enchantment may destroy it
	GearResists         ID = "gear.resists"          // the weapon's enchantment cannot be lowered
	GearEvaporates      ID = "gear.evaporates"       // Lose: too much enchantment destroys the item
	GearCrumbles        ID = "gear.crumbles"         // Lose: the item disintegrates
	GearWearsAway       ID = "gear.wears-away"       // Lose: erosion destroys the item
	GearExplodes        ID = "gear.explodes"         // Lose: too much charging destroys the item
	GearErodes          ID = "gear.erodes"           // Change: the item becomes one step more eroded
	GearRepaired        ID = "gear.repaired"         // Change: the item's erosion is repaired
	GearTransforms      ID = "gear.transforms"       // Handle: turn the item into its better form
	GearTransformsDown  ID = "gear.transforms/down"  // Handle: turn the item into its worse form
	GearProofShimmering ID = "gear.proof/shimmering" // Change: the item is now protected from erosion
	GearProofMottled    ID = "gear.proof/mottled"    // Change: the item is no longer protected from erosion
	GearProofWarm       ID = "gear.proof/warm"       // Change: a blind hero feels that protection come or go
	GearIdentified      ID = "gear.identified"       // Change: the item is fully identified; also reveal what only your game knows about it
	GearDrained         ID = "gear.drained"          // Change: the item vibrates and loses its charges
	GearGoesOut         ID = "gear.goes-out"         // Change: a lamp goes out because its fuel was drained
	GearUnchanged       ID = "gear.unchanged"        // charging does nothing to the item
	GearUnchangedDry    ID = "gear.unchanged/dry"    // the marker can never be recharged again
	GearUnchargeable    ID = "gear.unchargeable"     // the item is of a sort that cannot be charged
)

// An item glows when it is charged, or when a confused hero reads destroy armor.
const (
	GlowBrief      ID = "gear.glow/brief"             // Change: the item glows briefly
	GlowBlue       ID = "gear.glow/moment/blue"       // Change: the item glows blue for a moment
	GlowLightBlue  ID = "gear.glow/moment/light-blue" // Change: the item glows light blue for a moment
	GlowWhite      ID = "gear.glow/moment/white"      // Change: the item glows white for a moment
	GlowAmber      ID = "gear.glow/moment/amber"      // Change: the item glows amber for a moment
	GlowBlack      ID = "gear.glow/moment/black"      // Change: the item glows black for a moment
	GlowPurple     ID = "gear.glow/moment/purple"     // Change: the item glows purple for a moment
	GlowFelt       ID = "gear.glow/moment"            // Change: a blind hero feels any of those glows as a vibration
	GlowFeeble     ID = "gear.glow/feeble/blue"       // Change: the item glows a feeble blue
	GlowFeebleFelt ID = "gear.glow/feeble"            // Change: a blind hero feels the feeble glow
)
