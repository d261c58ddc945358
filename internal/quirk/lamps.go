package quirk

// Quirks of lamps.
const (
	// HandlessLamps lets a hero without hands light a lamp, and rub one that is wielded.
	HandlessLamps Quirk = "handless-lamps"
	// UnderwaterBlocksOff stops a hero under water from putting a lamp out.
	UnderwaterBlocksOff Quirk = "underwater-blocks-off"
	// WarmLantern lets the hero notice that a lantern in the pack has run out, even without seeing
	// it.
	WarmLantern Quirk = "warm-lantern"
	// LeakyLantern lets any water put out a lantern, as it puts out a flame.
	LeakyLantern Quirk = "leaky-lantern"
	// LanternCatchesFire lets fire light a lantern.
	LanternCatchesFire Quirk = "lantern-catches-fire"
	// WarmthUnfelt stops a blind hero from noticing that fire has lit a lamp in the pack.
	WarmthUnfelt Quirk = "warmth-unfelt"
	// OilLearnedUnseen identifies a potion of oil when a lamp is dipped in it, even if the hero has
	// never seen the potion.
	OilLearnedUnseen Quirk = "oil-learned-unseen"
	// OilScorches rolls one unused die and gives a message when burning oil fails to light a lamp.
	OilScorches Quirk = "oil-scorches"
	// DilutedOilFull makes diluted oil give as much fuel as fresh oil.
	DilutedOilFull Quirk = "diluted-oil-full"
	// WieldIsFree lets the hero wield a lamp and rub it in the same turn.
	WieldIsFree Quirk = "wield-is-free"
	// SmokeUnsmelt stops a blind hero from smelling a magic lamp's smoke.
	SmokeUnsmelt Quirk = "smoke-unsmelt"
	// FuelAfterDjinni rolls the fuel of a magic lamp that has lost its djinni after all the other
	// rolls.
	FuelAfterDjinni Quirk = "fuel-after-djinni"
	// EveryEngulferSnuffs makes every monster that swallows the hero put out lamps, even one made
	// of fire.
	EveryEngulferSnuffs Quirk = "every-engulfer-snuffs"
	// DivingTakesNoTime means that trying to light a lamp under water does not use up the hero's
	// turn.
	DivingTakesNoTime Quirk = "diving-takes-no-time"
	// DiscoverBeforeDjinni identifies a magic lamp before its djinni appears.
	DiscoverBeforeDjinni Quirk = "discover-before-djinni"
	// NeedsFreeHand stops a hero with no hand free from lighting or rubbing a lamp.
	NeedsFreeHand Quirk = "needs-free-hand"
	// MagicLampDives lets a magic lamp burn under water, and inside a monster that has swallowed
	// the hero.
	MagicLampDives Quirk = "magic-lamp-dives"
	// MagicLampDazzles hurts a hero who hates light on lighting a magic lamp that is not cursed.
	MagicLampDazzles Quirk = "magic-lamp-dazzles"
	// OilLearnedFirst changes the order of events in a refill: the oil is identified before wisdom
	// is exercised.
	OilLearnedFirst Quirk = "oil-learned-first"
	// RubUnwielded lets the hero rub a lamp without wielding it.
	RubUnwielded Quirk = "rub-unwielded"
	// PetlessDjinni makes a djinni peaceful and not tame if the hero has never had a pet.
	PetlessDjinni Quirk = "petless-djinni"
	// GreedyDjinni lets one hostile djinni in five make a wish of its own.
	GreedyDjinni Quirk = "greedy-djinni"
)

var lamps = []Quirk{
	HandlessLamps, UnderwaterBlocksOff, WarmLantern, LeakyLantern, LanternCatchesFire, WarmthUnfelt,
	OilLearnedUnseen, OilScorches, DilutedOilFull, WieldIsFree, SmokeUnsmelt, FuelAfterDjinni,
	EveryEngulferSnuffs, DivingTakesNoTime, DiscoverBeforeDjinni, NeedsFreeHand, MagicLampDives,
	MagicLampDazzles, OilLearnedFirst, RubUnwielded, PetlessDjinni, GreedyDjinni,
}
