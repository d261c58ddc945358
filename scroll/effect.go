package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// An effect is one row of the table of what scrolls do.
type effect struct {
	name  rules.Effect
	rule  func(reading) ending
	reach reach
	// sends lists the rule's events, apart from bare notices and from those that any reading can send.
	sends ids
}

type ids = []notice.ID

// effects has a row for every [rules.Effect].
var effects = []effect{
	{rules.EffectCustom, reading.custom, noItem, ids{notice.ScrollCustom}},
	{rules.EffectEnchantArmor, reading.enchantArmor, thePack, ids{
		notice.GearEnchanted, notice.GearEvaporates, notice.GearTransforms, notice.GearProofShimmering,
		notice.GearProofMottled, notice.GearProofWarm, notice.GearRepaired,
	}},
	{rules.EffectDestroyArmor, reading.destroyArmor, thePack, ids{
		notice.GearCrumbles, notice.GearWearsAway, notice.GearErodes, notice.GearShudders, notice.GlowPurple,
		notice.GlowFelt, notice.Stun, notice.AskDestroy,
	}},
	{rules.EffectEnchantWeapon, reading.enchantWeapon, thePack, ids{
		notice.GearEnchanted, notice.GearEvaporates, notice.GearTransforms, notice.GearTransformsDown,
		notice.GearProofShimmering, notice.GearProofMottled, notice.GearProofWarm, notice.GearRepaired,
	}},
	{rules.EffectRemoveCurse, reading.removeCurse, thePack, ids{notice.ScrollUnchain}},
	{rules.EffectIdentify, reading.identify, thePack, ids{notice.AskIdentify, notice.GearIdentified, notice.ScrollEnlighten}},
	{rules.EffectCharging, reading.charging, thePack, ids{
		notice.AskCharge, notice.ScrollEnergy, notice.ScrollEnergyDrained, notice.GearEnchanted, notice.GearExplodes,
		notice.GearCrumbles, notice.GearDrained, notice.GearGoesOut, notice.Damage, notice.GlowBrief, notice.GlowBlue,
		notice.GlowLightBlue, notice.GlowWhite, notice.GlowAmber, notice.GlowBlack, notice.GlowFelt, notice.GlowFeeble,
		notice.GlowFeebleFelt,
	}},
	{rules.EffectAmnesia, reading.amnesia, noItem, ids{
		notice.ScrollForgetMap, notice.ScrollForgetMapPartial, notice.ScrollForgetLevels, notice.ScrollForgetKinds,
		notice.ScrollForgetSkills,
	}},
	{rules.EffectPunishment, reading.punish, noItem, ids{
		notice.ScrollPunish, notice.ScrollPunishHeavier, notice.ScrollPunishSlips,
	}},
	{rules.EffectConfuseMonster, reading.confuseMonster, noItem, ids{
		notice.ScrollTouch, notice.Confuse, notice.ScrollUnconfuse,
	}},
	{rules.EffectMail, reading.mail, noItem, ids{
		notice.AskMail, notice.ScrollMail, notice.ScrollMailStale, notice.ScrollMailWritten,
	}},
	{rules.EffectBlank, reading.blank, noItem, nil},
	{rules.EffectFire, reading.fire, aBlast, ids{
		notice.AskFireCenter, notice.QueryCenter, notice.QuerySight, notice.Damage, notice.FireUnslime, notice.FireTerrain,
		notice.FireCaught, notice.FireSlow, notice.FireHeal, notice.FireAnger, notice.FireNoise, notice.FireDries,
		notice.FireScorches, notice.FireProof, notice.FireBurns, notice.FireBoils, notice.FireIgnites, notice.FireVapor,
		notice.LampCatches, notice.LampCatchesFelt, notice.UsageFee, notice.LampMustBuy,
	}},
	{rules.EffectLight, reading.light, thePack, ids{
		notice.ScrollLight, notice.ScrollLightDark, notice.ScrollCreate, notice.QuerySpecies, notice.Damage,
		notice.LampSnuffed, notice.ScrollRadianceBlessed, notice.ScrollRadianceUncursed, notice.ScrollRadianceCursed,
	}},
	{rules.EffectTeleportation, reading.teleport, noItem, ids{
		notice.Teleport, notice.ScrollTeleportTo, notice.ScrollLevelTeleport, notice.ScrollLevelTeleportChosen,
		notice.AskTeleport, notice.AskDestination, notice.AskLevel, notice.QueryLanding,
	}},
	{rules.EffectCreateMonster, reading.createMonster, noItem, ids{notice.ScrollCreate}},
	{rules.EffectTaming, reading.tame, noItem, ids{
		notice.ScrollPacify, notice.ScrollTame, notice.ScrollTamer, notice.ScrollAppease, notice.ScrollAnger,
	}},
	{rules.EffectScareMonster, reading.scareMonsters, noItem, ids{notice.ScrollScare, notice.ScrollRouse}},
	{rules.EffectEarth, reading.earth, noItem, ids{
		notice.ScrollDrop, notice.ScrollDropRocks, notice.QueryRockfall, notice.Damage, notice.ScrollCheat,
	}},
	{rules.EffectGenocide, reading.genocide, noItem, ids{
		notice.AskSpecies, notice.AskClass, notice.QuerySpecies, notice.QueryClass, notice.QueryOwnSpecies,
		notice.QueryRandomSpecies, notice.ScrollGenocide, notice.ScrollCreate, notice.ScrollAlignment, notice.ScrollRevert,
		notice.ScrollDoomed, notice.ScrollDies,
	}},
	{rules.EffectStinkingCloud, reading.stinkingCloud, noItem, ids{notice.AskCloud, notice.QueryCenter, notice.ScrollCloud}},
	{rules.EffectGoldDetection, reading.detectGold, noItem, ids{
		notice.QueryFind, notice.ScrollRevealGold, notice.ScrollRevealGolden, notice.ScrollRevealTraps,
		notice.ScrollRevealTrapsDisguised,
	}},
	{rules.EffectFoodDetection, reading.detectFood, noItem, ids{
		notice.QueryFind, notice.ScrollRevealFood, notice.ScrollRevealPotions, notice.ScrollFoodSense,
	}},
	{rules.EffectMagicMapping, reading.mapLevel, noItem, ids{
		notice.ScrollMap, notice.ScrollMapPartial, notice.ScrollSecretDoors, notice.Confuse,
	}},
	{rules.EffectFlood, reading.flood, noItem, ids{
		notice.ScrollFlood, notice.ScrollFloodUnderfoot, notice.ScrollDry, notice.QueryOpen,
	}},
	{rules.EffectWater, reading.water, noItem, ids{notice.ScrollFlood, notice.ScrollDry}},
	{rules.EffectDetectMagic, reading.detectMagic, thePack, ids{
		notice.QueryFind, notice.ScrollMarkMagic, notice.ScrollMarkMagicIdentify, notice.ScrollRevealMagic,
		notice.ScrollRouseCasters,
	}},
	{rules.EffectMagicDetection, reading.detectMagic, thePack, ids{
		notice.QueryFind, notice.ScrollMarkMagic, notice.ScrollMarkMagicIdentify, notice.ScrollRevealMagic,
		notice.ScrollRouseCasters,
	}},
	{rules.EffectAltar, reading.altar, noItem, ids{notice.ScrollAltar, notice.ScrollAltarUnaligned}},
	{rules.EffectConsecration, reading.consecrate, thePack, ids{
		notice.ScrollAltar, notice.ScrollAltarUnaligned, notice.ScrollHallow,
	}},
	{rules.EffectSummoning, reading.summon, noItem, ids{notice.AskTarget, notice.ScrollSummon, notice.ScrollConjure}},
	{rules.EffectRecall, reading.recall, noItem, ids{
		notice.ScrollRecallPets, notice.ScrollRecallAllPets, notice.ScrollRecallHostiles, notice.ScrollRecallPetsReverse,
		notice.ScrollRecallAllPetsReverse, notice.ScrollRecallHostilesReverse,
	}},
	{rules.EffectWard, reading.ward, noItem, ids{
		notice.ScrollWardEngraved, notice.ScrollWardEngravedFull, notice.ScrollWardBlood, notice.ScrollScare,
		notice.ScrollRouse,
	}},
	{rules.EffectWarding, reading.warding, noItem, ids{
		notice.AskWard, notice.ScrollWardBurnt, notice.ScrollWardBurntFull, notice.ScrollWardsErased,
		notice.ScrollWardsScrambled,
	}},
	{rules.EffectAntimagic, reading.antimagic, noItem, ids{
		notice.ScrollNullMagic, notice.ScrollNullMagicEnds, notice.ScrollEnergy, notice.ScrollEnergyDrained,
	}},
	{rules.EffectResistance, reading.resistance, noItem, ids{notice.ScrollResist, notice.ScrollBlast, notice.QueryOpen}},
	{rules.EffectLaw, reading.law, noItem, ids{notice.ScrollLawClear, notice.ScrollLawUnclear, notice.ScrollLawConfusing}},
}

// effectOf returns the row of an effect. One that no valid ruleset has counts as a game's own.
func effectOf(name rules.Effect) *effect {
	return &effects[max(slices.IndexFunc(effects, func(e effect) bool { return e.name == name }), 0)]
}

// A reach is the other items that an effect may change. They are checked before the first die.
type reach int

const (
	noItem reach = iota
	thePack
	aBlast // the pack, the monsters' packs and the piles around the reader
)

func (r reach) check(a act.Act) error {
	switch r {
	case thePack:
		return act.CheckAll(a.Rules, a.Pack())
	case aBlast:
		return checkBlast(a, a.Hero.At)
	}
	return nil
}
