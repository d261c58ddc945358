package upgrade

// rulesetSteps change a ruleset of format 1, in this order.
var rulesetSteps = []func(r Object){
	// What the first release lacked.
	addCasting,

	// Zeros that stood for NetHack's values.
	writeBackfires, writeBeatitudes, writeCasting, writeCharisma,

	// Books and scrolls.
	countExtraCharges, keepNetHacksReading,

	// Spells.
	addAdjustments, moveIntoSpells,

	// Lights.
	spellOutWarnings, keepOverfilling,

	// What the present checks refuse.
	dropMissingKinds, dropUseless, listOwnWords, findToolsByFrequency,
}

// saveSteps change the rest of a save of format 1, whose "rules" are upgraded already. Its other keys
// are "memory", "looks", "pack" and "dice".
var saveSteps = []func(save Object){
	listEmptyPack,
}
