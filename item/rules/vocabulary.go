package rules

import (
	"reflect"

	"github.com/inkwick/inkwick/item/rules/quirk"
)

// vocabulary has the values of each enum. Roles, races, regions, shops and
// materials are a game's to invent. Traits and schools depend on their row.
var vocabulary = enums(
	enum(SpellBook, BlankBook, NovelBook, RitualBook, SecretsBook),
	enum(RefreshNever, RefreshAskBefore, RefreshAskAfter, RefreshAskTwice),
	enum(WearFades, WearOneUse, WearSpent),
	enum(PaceByDelay, PaceByLevel),
	enum(StudyOnce, StudyByReading),
	enum(BeatitudeDecides, BeatitudeShifts),
	enum(FailureParalyzes, FailureConfuses, FailureBaffles),
	enum(BackfireTeleport, BackfireAggravate, BackfireBlind, BackfireGold, BackfireConfuse, BackfirePoison, BackfireExplode, BackfireNone),
	enum(PoisonPlain, PoisonGraded, PoisonPartial),
	enum(InterruptAlways, InterruptIfKnown, InterruptNever),
	enum(FlipNever, FlipDetailed, FlipPlain),
	enum(RelatedForNone, RelatedForAll, RelatedForAdepts),
	enum(RenewsNothing, RenewsFixed, RenewsRolled, RenewsByWits),
	enum(MonstersNeverStudy, MonstersStudyRiskily, MonstersStudySafely),
	enum(Restricted, Unskilled, Basic, Skilled, Expert),
	enum("", Unaimed, Beam, Ray),
	enum("", Explosions, AsBlessedScroll, AsBlessedPotion, CuresBlindness, ShowsMonsters, LastsLonger, ReachesFurther),

	enum(EffectCustom, EffectEnchantArmor, EffectDestroyArmor, EffectConfuseMonster, EffectScareMonster,
		EffectRemoveCurse, EffectEnchantWeapon, EffectCreateMonster, EffectTaming, EffectGenocide, EffectLight,
		EffectTeleportation, EffectGoldDetection, EffectFoodDetection, EffectIdentify, EffectMagicMapping,
		EffectAmnesia, EffectFire, EffectEarth, EffectPunishment, EffectCharging, EffectStinkingCloud, EffectMail,
		EffectBlank, EffectFlood, EffectWater, EffectDetectMagic, EffectMagicDetection, EffectAltar, EffectSummoning,
		EffectRecall, EffectWard, EffectWarding, EffectAntimagic, EffectResistance, EffectConsecration, EffectLaw),
	enum(GainGraded, GainClassic),
	enum(LossErodes, LossDisintegrates),
	enum(IdentifyRolled, IdentifyFixed),
	enum(EnergySurge, EnergyRefill),
	enum(BlastByCharges, BlastByHealth),
	enum(AmnesiaSkills, AmnesiaMaps, AmnesiaBoth, AmnesiaSpells),
	enum(LoseRandomSpells, LoseLastSpell),
	enum(LightMakesPets, LightSometimesBites, LightDarkens),
	enum(TeleportSteered, TeleportConfirmed, TeleportConfirmedFirst),
	enum(CloudSpreads, CloudDiamond),
	enum(DestroyLimited, DestroyAll),

	enum(PowerOil, PowerBattery, PowerDjinni),
	enum(FailsVaguely, FailsSilently, FailsOpenly),
	enum(TellsNever, TellsOnFailure, TellsOnLighting),
	enum(NoteNothing, NoteFuel, NoteEmpty),
	enum(RubSmokes, RubIdentifiesMagic, RubIdentifiesBoth, RubReleases),
	enum(DjinniClassic, DjinniLucky, DjinniPercent),

	enum(SureByLabel, SureByName, SureByIdentity),
	enum(LabelsEverSeen, LabelsCarried),
	enum(NamesFirst, NamesLast, NamesInOrder, NamesNever),
	enum(BlindHard, BlindRisky, BlindFree),
	enum(SeenIfAsked, SeenIfFamiliar, SeenNever),

	enum("", Book, Scroll, Lamp, Marker, Potion, Armor, Weapon, Wand, Ring, Tool, Food, Gem, Amulet, Gold, Other),
	enum(NeverCursed, AlwaysBlessed, AlwaysUncursed),
	enum[Color]("", "black", "red", "green", "brown", "blue", "magenta", "cyan", "gray", "orange", "yellow", "white",
		"bright green", "bright blue", "bright magenta", "bright cyan"),
	enum(quirk.All()...),
)

var (
	kindTraits = Traits{
		Magical, Fireproof, Waterproof, Uncancellable, Changeless, Unwritable, NotInKits, Unarmored, MonstersLearn,
		BurnsAway, Stacks, Unfillable,
	}
	coverTraits = Traits{Dull, Dusty}
	roleTraits  = Traits{
		Warned, Recognizes, Scribe, SeesBeatitude, Gullible, PoorReader, Confounded, Unbookish, OfferedBooks,
		PeacefulScholar,
	}
	knownSchools = Set[School]{Attack, Healing, Divination, Enchantment, Clerical, Escape, Matter, Protection, Body, Evocation}
)

type enumeration struct {
	of     reflect.Type
	values Set[string]
}

func enum[T ~string](values ...T) enumeration {
	e := enumeration{of: reflect.TypeFor[T]()}
	for _, value := range values {
		e.values = append(e.values, string(value))
	}
	return e
}

func enums(list ...enumeration) map[reflect.Type]Set[string] {
	byType := map[reflect.Type]Set[string]{}
	for _, e := range list {
		byType[e.of] = e.values
	}
	return byType
}
