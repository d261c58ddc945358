package notice

// Lighting a lamp.
const (
	LampOn           ID = "lamp.on"            // Change: the hero lights it
	LampOff          ID = "lamp.off"           // Change: the hero puts it out
	LampNoHands      ID = "lamp.no-hands"      // the hero cannot handle it
	LampUnderwater   ID = "lamp.underwater"    // it will not light under water
	LampEmpty        ID = "lamp.empty"         // it has no oil
	LampEmptyBattery ID = "lamp.empty/battery" // the lantern has no power
	LampSpills       ID = "lamp.spills"        // the cursed lamp spills oil on the hero's fingers
	LampSputters     ID = "lamp.sputters"      // the cursed lamp flickers and dies
	LampUnclear      ID = "lamp.unclear"       // the blind hero cannot tell what happened
	LampBreaks       ID = "lamp.breaks"        // Lose: the worn lamp falls apart
)

// A burning lamp. In a warning, N is the turns left. The last five also serve for oil and
// candles.
const (
	LampFlickers          ID = "lamp.low/flickers"        // 150 or 100 turns are left
	LampGutters           ID = "lamp.low/gutters"         // 50 turns are left
	LampDying             ID = "lamp.low/dying"           // 25 turns are left
	LampDims              ID = "lamp.low/dims"            // any of those, for a lantern
	LampCracklesSeen      ID = "lamp.crackles/seen"       // a wet lantern flickers
	LampCracklesHeard     ID = "lamp.crackles/heard"      // it crackles
	LampCracklesSeenHeard ID = "lamp.crackles/seen/heard" // it does both
	LampBurntOutBattery   ID = "lamp.burnt-out/battery"   // Change: the lantern has run out of power
	LampBurntOut          ID = "lamp.burnt-out"           // Change: the fuel has run out
	LampSnuffed           ID = "lamp.snuffed"             // Change: something puts it out
	LampCatches           ID = "lamp.catches"             // Change: fire lights it
	LampCatchesFelt       ID = "lamp.catches/felt"        // Change: the same, and the blind hero feels the warmth
	LampMustBuy           ID = "lamp.must-buy"            // Bill: it counts as used up, so its whole price is due
)

// Dipping and tipping a lamp.
const (
	LampScorched      ID = "lamp.scorched"       // burning oil licks it and does no harm
	LampOilSpills     ID = "lamp.oil-spills"     // cursed oil runs over the hero's hands
	LampUnfillable    ID = "lamp.unfillable"     // a lantern takes no oil
	LampExplodes      ID = "lamp.explodes"       // Explode: the flame sets the oil off, around the hero
	LampExplodesAimed ID = "lamp.explodes/aimed" // Explode: the spirit Jack throws the flame at At
	LampFull          ID = "lamp.full"           // it has no room for more
	LampFilled        ID = "lamp.filled"         // Change: it gains fuel
	LampDrips         ID = "lamp.drips"          // a little oil falls out, to no effect
	LampNothing       ID = "lamp.nothing"        // plainly nothing happens
	LampUpgraded      ID = "lamp.upgraded"       // Change: it has turned into the other kind
	LampSparkles      ID = "lamp.sparkles"       // it loses its magic, blessing or curse
	LampNoFlame       ID = "lamp.no-flame"       // the power needs a burning oil lamp in hand
	LampBanished      ID = "lamp.banished"       // Lose: a maid sends the cursed lamp away
	LampUncursed      ID = "lamp.uncursed"       // Change: a maid lifts its curse
)

// Rubbing a lamp.
const (
	LampCannotWield         ID = "lamp.cannot-wield"          // the hero cannot take it in hand
	LampWield               ID = "lamp.wield"                 // Handle: make it the wielded item, in place of any other
	LampElectric            ID = "lamp.electric"              // rubbing a lantern is pointless
	LampSmoke               ID = "lamp.smoke"                 // a puff of smoke
	LampSmokeSmelled        ID = "lamp.smoke/smelled"         // the blind hero smells it
	LampNoDjinni            ID = "lamp.no-djinni"             // the lamp proves to be vacant
	LampDjinniWish          ID = "lamp.djinni/wish"           // Summon: a djinni grants one wish and leaves
	LampDjinniTame          ID = "lamp.djinni/tame"           // Summon: it stays as a pet
	LampDjinniPeaceful      ID = "lamp.djinni/peaceful"       // Summon: it stays in peace
	LampDjinniVanishes      ID = "lamp.djinni/vanishes"       // Summon: it leaves at once
	LampDjinniHostile       ID = "lamp.djinni/hostile"        // Summon: it attacks
	LampDjinniHostileWishes ID = "lamp.djinni/hostile/wishes" // Summon: it attacks, and makes a wish of its own
)
