package notice

// What scrolls do to gear, lamps and markers.
const (
	GearEnchanted       ID = "gear.enchanted"        // Change: its enchantment changes by N, which may be 0
	GearShudders        ID = "gear.shudders"         // Change: cursed armor vibrates, and its enchantment changes by N
	GearVibrates        ID = "gear.vibrates"         // more enchantment would be dangerous
	GearResists         ID = "gear.resists"          // the weapon cannot be disenchanted
	GearEvaporates      ID = "gear.evaporates"       // Lose: too much enchantment destroys it
	GearCrumbles        ID = "gear.crumbles"         // Lose: it disintegrates
	GearWearsAway       ID = "gear.wears-away"       // Lose: wear destroys it
	GearExplodes        ID = "gear.explodes"         // Lose: overcharging destroys it
	GearErodes          ID = "gear.erodes"           // Change: it takes a step of wear
	GearRepaired        ID = "gear.repaired"         // Change: it is as good as new
	GearTransforms      ID = "gear.transforms"       // Handle: turn it into its better form
	GearTransformsDown  ID = "gear.transforms/down"  // Handle: turn it into its worse form
	GearProofShimmering ID = "gear.proof/shimmering" // Change: it is proof against erosion
	GearProofMottled    ID = "gear.proof/mottled"    // Change: it is proof no longer
	GearProofWarm       ID = "gear.proof/warm"       // Change: either, for a blind hero
	GearIdentified      ID = "gear.identified"       // Change: all is known of it; the game reveals what it keeps itself
	GearDrained         ID = "gear.drained"          // Change: it vibrates and loses its charges
	GearGoesOut         ID = "gear.goes-out"         // Change: the drained lamp is no longer lit
	GearUnchanged       ID = "gear.unchanged"        // charging does nothing to it
	GearUnchangedDry    ID = "gear.unchanged/dry"    // the marker is dried out for good
	GearUnchargeable    ID = "gear.unchargeable"     // it cannot be charged: a feeling of loss
)

// The glow of an item that is charged or touched by confused destroy armor.
const (
	GlowBrief      ID = "gear.glow/brief"             // Change: a brief glow
	GlowBlue       ID = "gear.glow/moment/blue"       // Change: blue, for a moment
	GlowLightBlue  ID = "gear.glow/moment/light-blue" // Change: light blue
	GlowWhite      ID = "gear.glow/moment/white"      // Change: white
	GlowAmber      ID = "gear.glow/moment/amber"      // Change: amber
	GlowBlack      ID = "gear.glow/moment/black"      // Change: black
	GlowPurple     ID = "gear.glow/moment/purple"     // Change: purple
	GlowFelt       ID = "gear.glow/moment"            // Change: any of those colors, felt by a blind hero as a vibration
	GlowFeeble     ID = "gear.glow/feeble/blue"       // Change: a feeble blue
	GlowFeebleFelt ID = "gear.glow/feeble"            // Change: the same, felt
)
