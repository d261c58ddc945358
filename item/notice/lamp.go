package notice

// Lighting a lamp.
const (
	LampOn           ID = "lamp.on"            // Change: the hero lights the lamp
	LampOff          ID = "lamp.off"           // Change: the hero puts the lamp out
	LampNoHands      ID = "lamp.no-hands"      // the hero has no hands to work the lamp
	LampUnderwater   ID = "lamp.underwater"    // the lamp will not light under water
	LampEmpty        ID = "lamp.empty"         // the lamp has no oil
	LampEmptyBattery ID = "lamp.empty/battery" // the lantern has no power
	LampSpills       ID = "lamp.spills"        // the cursed lamp spills oil on the hero's fingers
	LampSputters     ID = "lamp.sputters"      // the cursed lamp flickers and dies
)

// A burning lamp. In a warning, N is the number of turns left.
const (
	LampCatches  ID = "lamp.catches"      // Change: fire lights the lamp
	LampFlickers ID = "lamp.low/flickers" // the light is running low: by default, 150 or 100 turns are left
)

// Filling a lamp, tipping it, and other things that change it.
const (
	LampOilSpills  ID = "lamp.oil-spills" // cursed oil runs over the hero's hands
	LampScorched   ID = "lamp.scorched"   // burning oil touches the lamp, and does no harm
	LampUnfillable ID = "lamp.unfillable" // the light cannot be filled with oil, as a lantern cannot
	LampExplodes   ID = "lamp.explodes"   // Explode: the flame makes the oil explode around the hero
	LampFull       ID = "lamp.full"       // the lamp has no room for more oil
	LampFilled     ID = "lamp.filled"     // Change: the lamp gains fuel
	LampDrips      ID = "lamp.drips"      // a little oil drips out, with no effect
	LampNothing    ID = "lamp.nothing"    // the hero sees that nothing happens
)

// Rubbing a lamp.
const (
	LampCannotWield    ID = "lamp.cannot-wield"    // the hero cannot take the lamp in hand
	LampWield          ID = "lamp.wield"           // Handle: make the lamp the wielded item, in place of any other
	LampElectric       ID = "lamp.electric"        // rubbing a lantern does nothing
	LampSmoke          ID = "lamp.smoke"           // a puff of smoke comes out
	LampNoDjinni       ID = "lamp.no-djinni"       // the lamp turns out to be empty
	LampDjinniWish     ID = "lamp.djinni/wish"     // Summon: a djinni grants one wish and leaves
	LampDjinniTame     ID = "lamp.djinni/tame"     // Summon: a djinni stays as a pet
	LampDjinniPeaceful ID = "lamp.djinni/peaceful" // Summon: a djinni stays, and is peaceful
	LampDjinniVanishes ID = "lamp.djinni/vanishes" // Summon: a djinni appears and leaves at once
	LampDjinniHostile  ID = "lamp.djinni/hostile"  // Summon: a djinni attacks
)
