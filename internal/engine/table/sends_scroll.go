package table

import (
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func scrollSends(r *rules.Ruleset, row *rules.ScrollRow) []Send {
	return slices.Concat(
		only(row.Effect == rules.EffectCustom, custom(notice.ScrollCustom, item.Scroll.Of(row.Kind))),
		effectSends(r, row.Effect, chancesOf(r.Scrolls.Beatitudes)),
		only(row.Effect != rules.EffectBlank, needs(notice.ItemUsedUp)),
		only(row.School != "", may(notice.BookPractice)),
		only(r.Books.Warded, may(notice.ScrollUnbind)),
		confounding(r),
		anyUse(),
	)
}

// confounding is what any writing does to a role that is [rules.Confounded].
func confounding(r *rules.Ruleset) []Send {
	return only(slices.ContainsFunc(r.Roles, func(role rules.RoleRow) bool { return role.Has(rules.Confounded) }), may(notice.Confuse))
}

// effectSends has a row for each [rules.Effect] that sends events of its own.
func effectSends(r *rules.Ruleset, effect rules.Effect, can chances) []Send {
	opts, awry := &r.Scrolls, can.cursed || can.confused
	proofing := may(notice.GearProofShimmering, notice.GearProofMottled, notice.GearProofWarm, notice.GearRepaired)
	detectMagic := [][]Send{
		needs(notice.QueryFind, notice.ScrollRevealMagic),
		needs(notice.ScrollMarkMagic, notice.ScrollMarkMagicIdentify, notice.ScrollRouseCasters),
	}
	altar := needs(notice.ScrollAltar, notice.ScrollAltarUnaligned)
	return slices.Concat(map[rules.Effect][][]Send{
		rules.EffectEnchantArmor: {needs(notice.GearEvaporates), may(notice.GearEnchanted, notice.GearTransforms), proofing},
		rules.EffectEnchantWeapon: {
			needs(notice.GearEvaporates), may(notice.GearEnchanted, notice.GearTransforms, notice.GearTransformsDown), proofing,
		},
		rules.EffectDestroyArmor: {
			needs(notice.GearCrumbles, notice.GearWearsAway), needsIf(can.cursed, notice.Stun),
			may(notice.GearErodes, notice.GearShudders, notice.GlowPurple, notice.GlowFelt, notice.AskDestroy),
		},
		rules.EffectRemoveCurse: {may(notice.ScrollUnchain)},
		rules.EffectIdentify: {
			only(opts.Identify == rules.IdentifyFixed, needsIf(can.confused, notice.ScrollEnlighten)),
			may(notice.AskIdentify, notice.GearIdentified),
		},
		rules.EffectCharging: {
			needsIf(can.confused, notice.ScrollEnergy, notice.ScrollEnergyDrained), needs(notice.GearExplodes, notice.Damage),
			may(notice.AskCharge, notice.GearEnchanted, notice.GearCrumbles, notice.GearDrained, notice.GearGoesOut),
			may(notice.GlowBrief, notice.GlowBlue, notice.GlowLightBlue, notice.GlowWhite, notice.GlowAmber, notice.GlowBlack),
			may(notice.GlowFelt, notice.GlowFeeble, notice.GlowFeebleFelt),
		},
		rules.EffectAmnesia: {
			only(opts.Amnesia == rules.AmnesiaMaps || opts.Amnesia == rules.AmnesiaBoth,
				needs(notice.ScrollForgetMap, notice.ScrollForgetMapPartial, notice.ScrollForgetLevels, notice.ScrollForgetKinds)),
			only(opts.Amnesia == rules.AmnesiaSkills || opts.Amnesia == rules.AmnesiaBoth, needs(notice.ScrollForgetSkills)),
		},
		rules.EffectPunishment: {needs(notice.ScrollPunish), may(notice.ScrollPunishHeavier, notice.ScrollPunishSlips)},
		rules.EffectConfuseMonster: {
			needs(notice.ScrollTouch), needsIf(awry, notice.Confuse), needsIf(can.confused && can.blessed, notice.ScrollUnconfuse),
		},
		rules.EffectMail: {needs(notice.ScrollMail), may(notice.AskMail, notice.ScrollMailStale, notice.ScrollMailWritten)},
		rules.EffectFire: {needsIf(can.blessed && r.Fire.AimedFactor > 0, notice.AskFireCenter), may(notice.QueryCenter), blastSends()},
		rules.EffectLight: {
			needs(notice.ScrollLight),
			needsIf(can.cursed || can.confused && opts.ConfusedLight != rules.LightMakesPets, notice.ScrollLightDark),
			only(opts.ConfusedLight != rules.LightDarkens, needsIf(can.confused, notice.ScrollCreate), may(notice.QuerySpecies)),
			may(notice.Damage, notice.LampSnuffed),
			may(notice.ScrollRadianceBlessed, notice.ScrollRadianceUncursed, notice.ScrollRadianceCursed),
		},
		rules.EffectTeleportation: {
			needs(notice.Teleport), needsIf(awry, notice.ScrollLevelTeleport),
			needsIf(can.blessed && opts.Teleport == rules.TeleportSteered, notice.AskDestination, notice.ScrollTeleportTo),
			may(notice.ScrollLevelTeleportChosen, notice.AskTeleport, notice.AskLevel, notice.QueryLanding),
		},
		rules.EffectCreateMonster: {needs(notice.ScrollCreate)},
		rules.EffectTaming: {
			needs(notice.ScrollTame), needsIf(can.cursed, notice.ScrollAnger),
			may(notice.ScrollPacify, notice.ScrollTamer, notice.ScrollAppease),
		},
		rules.EffectScareMonster: {needs(notice.ScrollScare), needsIf(awry, notice.ScrollRouse)},
		rules.EffectEarth: {
			needs(notice.ScrollDrop, notice.Damage), needsIf(can.confused, notice.ScrollDropRocks),
			may(notice.QueryRockfall, notice.ScrollCheat),
		},
		rules.EffectGenocide: {
			needs(notice.AskSpecies, notice.QuerySpecies, notice.ScrollGenocide), needsIf(can.cursed, notice.ScrollCreate),
			needsIf(can.confused, notice.ScrollDies),
			may(notice.AskClass, notice.QueryClass, notice.QueryOwnSpecies, notice.QueryRandomSpecies),
			may(notice.ScrollAlignment, notice.ScrollRevert, notice.ScrollDoomed),
		},
		rules.EffectStinkingCloud: {needs(notice.AskCloud, notice.ScrollCloud), may(notice.QueryCenter)},
		rules.EffectGoldDetection: {
			needs(notice.QueryFind, notice.ScrollRevealGold), needsIf(can.blessed, notice.ScrollRevealGolden),
			needsIf(awry, notice.ScrollRevealTraps, notice.ScrollRevealTrapsDisguised),
		},
		rules.EffectFoodDetection: {
			needs(notice.QueryFind, notice.ScrollRevealFood), needsIf(awry, notice.ScrollRevealPotions),
			needsIf(can.blessed, notice.ScrollFoodSense),
		},
		rules.EffectMagicMapping: {
			needs(notice.ScrollMap), needsIf(awry, notice.ScrollMapPartial), needsIf(can.blessed, notice.ScrollSecretDoors),
			may(notice.Confuse),
		},
		rules.EffectFlood: {
			needs(notice.ScrollFlood, notice.ScrollFloodUnderfoot), needsIf(can.confused, notice.ScrollDry), may(notice.QueryOpen),
		},
		rules.EffectWater:          {needs(notice.ScrollFlood), needsIf(can.confused, notice.ScrollDry)},
		rules.EffectDetectMagic:    detectMagic,
		rules.EffectMagicDetection: detectMagic,
		rules.EffectAltar:          {altar},
		rules.EffectConsecration:   {altar, needs(notice.ScrollHallow)},
		rules.EffectSummoning:      {needs(notice.AskTarget, notice.ScrollSummon, notice.ScrollConjure)},
		rules.EffectRecall: {
			needs(notice.ScrollRecallPets, notice.ScrollRecallAllPets, notice.ScrollRecallHostiles),
			needs(notice.ScrollRecallPetsReverse, notice.ScrollRecallAllPetsReverse, notice.ScrollRecallHostilesReverse),
		},
		rules.EffectWard: {
			needs(notice.ScrollWardEngraved, notice.ScrollWardEngravedFull, notice.ScrollWardBlood),
			needs(notice.ScrollScare, notice.ScrollRouse),
		},
		rules.EffectWarding: {
			needs(notice.ScrollWardBurnt, notice.ScrollWardBurntFull, notice.ScrollWardsErased),
			may(notice.AskWard, notice.ScrollWardsScrambled),
		},
		rules.EffectAntimagic: {
			needs(notice.ScrollNullMagic, notice.ScrollNullMagicEnds, notice.ScrollEnergy, notice.ScrollEnergyDrained),
		},
		rules.EffectResistance: {needs(notice.ScrollResist, notice.ScrollBlast), may(notice.QueryOpen)},
		rules.EffectLaw:        {needs(notice.ScrollLawClear, notice.ScrollLawUnclear, notice.ScrollLawConfusing)},
	}[effect]...)
}

// blastSends are the events of a fiery explosion.
func blastSends() []Send {
	return slices.Concat(
		needs(notice.Damage, notice.FireBurns, notice.FireTerrain, notice.FireCaught, notice.FireNoise),
		may(notice.QuerySight, notice.FireUnslime, notice.FireSlow, notice.FireHeal, notice.FireDries, notice.FireScorches),
		may(notice.FireAnger, notice.FireProof, notice.FireBoils, notice.FireIgnites, notice.FireVapor),
		may(notice.LampCatches, notice.LampCatchesFelt, notice.LampMustBuy),
	)
}
