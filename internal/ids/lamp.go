package ids

import "github.com/inkwick/inkwick/item/notice"

// Lighting a lamp.
const (
	LampUnclear notice.ID = "lamp.unclear" // the blind hero cannot tell what happened
	LampBreaks  notice.ID = "lamp.breaks"  // Lose: the worn lamp falls apart
)

// A burning lamp. In a warning, N is the number of turns left. The ids for catching fire and going out are also sent for
// burning potions of oil and candles.
const (
	LampGutters           notice.ID = "lamp.low/gutters"         // the last warning but one: by default, 50 turns are left
	LampDying             notice.ID = "lamp.low/dying"           // the last warning: by default, 25 turns are left
	LampDims              notice.ID = "lamp.low/dims"            // a lantern is running low; sent in place of those three
	LampShrinks           notice.ID = "lamp.shrinks"             // Change: the fuel is low, and the radius has shrunk to N
	LampCracklesSeen      notice.ID = "lamp.crackles/seen"       // a wet lantern flickers
	LampCracklesHeard     notice.ID = "lamp.crackles/heard"      // a wet lantern crackles
	LampCracklesSeenHeard notice.ID = "lamp.crackles/seen/heard" // a wet lantern flickers and crackles
	LampBurntOutBattery   notice.ID = "lamp.burnt-out/battery"   // Change: the lantern has run out of power
	LampBurntOut          notice.ID = "lamp.burnt-out"           // Change: the fuel has run out
	LampCatchesFelt       notice.ID = "lamp.catches/felt"        // Change: fire lights the lamp, and the blind hero feels the warmth
	LampMustBuy           notice.ID = "lamp.must-buy"            // Bill: the shop charges the whole price, as if the lamp were used up
	LampSnuffed           notice.ID = "lamp.snuffed"             // Change: something puts the light out
)

// Filling a lamp, tipping it, and other things that change it.
const (
	LampFilledLight     notice.ID = "lamp.filled/light"     // Change: the light takes the fuel of another
	LampFullLight       notice.ID = "lamp.full/light"       // the light has no room for the fuel of another
	LampUnfillableLight notice.ID = "lamp.unfillable/light" // the light cannot take the fuel of that kind
	LampBanished        notice.ID = "lamp.banished"         // Lose: a maid sends the cursed lamp away
	LampUncursed        notice.ID = "lamp.uncursed"         // Change: a maid removes the lamp's curse
	LampExplodesAimed   notice.ID = "lamp.explodes/aimed"   // Explode: the spirit Jack, in dNetHack, throws the flame at At
	LampUpgraded        notice.ID = "lamp.upgraded"         // Change: the lamp has turned into the other kind
	LampSparkles        notice.ID = "lamp.sparkles"         // the lamp loses its magic, blessing or curse
	LampNoFlame         notice.ID = "lamp.no-flame"         // Jack's power needs a burning oil lamp in the hero's hand
)

// Rubbing a lamp.
const (
	LampSmokeSmelled        notice.ID = "lamp.smoke/smelled"         // the blind hero smells a puff of smoke
	LampDjinniHostileWishes notice.ID = "lamp.djinni/hostile/wishes" // Summon: a djinni attacks, and makes a wish of its own
)
