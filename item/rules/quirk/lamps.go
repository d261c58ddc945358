package quirk

// Quirks of lamps.
const (
	// HandlessLamps lets a hero without hands light a lamp, and rub one that is wielded.
	HandlessLamps Quirk = "handless-lamps"
	// UnderwaterBlocksOff stops a hero under water from putting a lamp out.
	UnderwaterBlocksOff Quirk = "underwater-blocks-off"
	// WarmLantern lets a hero who cannot see the pack notice a lantern there run out.
	WarmLantern Quirk = "warm-lantern"
	// LeakyLantern lets any water put a lantern out like a flame.
	LeakyLantern Quirk = "leaky-lantern"
	// LanternCatchesFire lets fire light a lantern.
	LanternCatchesFire Quirk = "lantern-catches-fire"
	// WarmthUnfelt keeps a blind hero from noticing a lamp catch fire in the pack.
	WarmthUnfelt Quirk = "warmth-unfelt"
	// OilLearnedUnseen identifies oil by a dip even if the potion was never seen.
	OilLearnedUnseen Quirk = "oil-learned-unseen"
	// OilScorches spends a die and a message on a lamp that burning oil fails to light.
	OilScorches Quirk = "oil-scorches"
	// DilutedOilFull makes diluted oil as good as fresh.
	DilutedOilFull Quirk = "diluted-oil-full"
	// WieldIsFree wields and rubs a lamp in a single move.
	WieldIsFree Quirk = "wield-is-free"
	// SmokeUnsmelt hides a magic lamp's smoke from a blind hero.
	SmokeUnsmelt Quirk = "smoke-unsmelt"
	// FuelAfterDjinni rolls the fuel of a vacated magic lamp last.
	FuelAfterDjinni Quirk = "fuel-after-djinni"
	// EveryEngulferSnuffs lets even an engulfer made of fire put lamps out.
	EveryEngulferSnuffs Quirk = "every-engulfer-snuffs"
	// DivingTakesNoTime makes a try at lighting a lamp under water free.
	DivingTakesNoTime Quirk = "diving-takes-no-time"
	// DiscoverBeforeDjinni identifies a magic lamp before its djinni appears.
	DiscoverBeforeDjinni Quirk = "discover-before-djinni"
	// NeedsFreeHand stops a hero with no hand free from lighting or rubbing a lamp.
	NeedsFreeHand Quirk = "needs-free-hand"
	// MagicLampDives lets a magic lamp burn under water and inside an engulfer.
	MagicLampDives Quirk = "magic-lamp-dives"
	// MagicLampDazzles makes a magic lamp that is not cursed hurt a light-hating hero when it
	// lights.
	MagicLampDazzles Quirk = "magic-lamp-dazzles"
	// OilLearnedFirst identifies oil before a refill exercises wisdom.
	OilLearnedFirst Quirk = "oil-learned-first"
	// RubUnwielded rubs a lamp without wielding it.
	RubUnwielded Quirk = "rub-unwielded"
	// PetlessDjinni makes a tame djinni merely peaceful for a hero who never had a pet.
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
