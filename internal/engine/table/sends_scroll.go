package table

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func scrollSends(r *rules.Ruleset, row *rules.ScrollRow) []Send {
	can := chancesOf(r.Scrolls.Beatitudes)
	can.confused = r.Scrolls.ConfusedForms
	return slices.Concat(
		only(row.Effect == rules.EffectCustom, custom(ids.ScrollCustom, item.Scroll.Of(row.Kind))),
		effectSends(r, row.Effect, can),
		only(row.Effect != rules.EffectBlank, needs(ids.ItemUsedUp)),
		only(row.School != "", may(ids.BookPractice)),
		only(r.Books.Warded, may(ids.ScrollUnbind)),
		confounding(r),
		anyUse(r),
	)
}

// confounding is what any writing does to a role that is [rules.Confounded].
func confounding(r *rules.Ruleset) []Send {
	return only(slices.ContainsFunc(r.Roles, func(role rules.RoleRow) bool { return role.Has(rules.Confounded) }), may(notice.Confuse))
}

// effectSends has a row for each [rules.Effect] that sends events of its own.
func effectSends(r *rules.Ruleset, effect rules.Effect, can chances) []Send {
	opts, awry := &r.Scrolls, can.cursed || can.confused
	proofing := may(ids.GearProofShimmering, ids.GearProofMottled, ids.GearProofWarm, ids.GearRepaired)
	detectMagic := [][]Send{
		needs(notice.QueryFind, ids.ScrollRevealMagic),
		needs(ids.ScrollMarkMagic, ids.ScrollMarkMagicIdentify, notice.ScrollRouseCasters),
	}
	altar := needs(ids.ScrollAltar, ids.ScrollAltarUnaligned)
	return slices.Concat(map[rules.Effect][][]Send{
		rules.EffectEnchantArmor: {needs(ids.GearEvaporates), may(ids.GearEnchanted, ids.GearTransforms), proofing},
		rules.EffectEnchantWeapon: {
			needs(ids.GearEvaporates), may(ids.GearEnchanted, ids.GearTransforms, ids.GearTransformsDown), proofing,
		},
		rules.EffectDestroyArmor: {
			needs(ids.GearCrumbles, ids.GearWearsAway), needsIf(can.cursed, ids.Stun),
			may(ids.GearErodes, ids.GearShudders, ids.GlowPurple, ids.GlowFelt, notice.AskDestroy),
		},
		rules.EffectRemoveCurse: {may(ids.ScrollUnchain)},
		rules.EffectIdentify: {
			only(opts.Identify == rules.IdentifyFixed, needsIf(can.confused, ids.ScrollEnlighten)),
			may(notice.AskIdentify, ids.GearIdentified),
		},
		rules.EffectCharging: {
			needsIf(can.confused, ids.ScrollEnergy, ids.ScrollEnergyDrained), needs(ids.GearExplodes, notice.Damage),
			may(notice.AskCharge, ids.GearEnchanted, ids.GearCrumbles, ids.GearDrained, ids.GearGoesOut),
			may(ids.GlowBrief, ids.GlowBlue, ids.GlowLightBlue, ids.GlowWhite, ids.GlowAmber, ids.GlowBlack),
			may(ids.GlowFelt, ids.GlowFeeble, ids.GlowFeebleFelt),
		},
		rules.EffectAmnesia: {
			only(opts.Amnesia == rules.AmnesiaMaps || opts.Amnesia == rules.AmnesiaBoth,
				needs(ids.ScrollForgetMap, ids.ScrollForgetMapPartial, ids.ScrollForgetLevels, ids.ScrollForgetKinds)),
			only(opts.Amnesia == rules.AmnesiaSkills || opts.Amnesia == rules.AmnesiaBoth, needs(ids.ScrollForgetSkills)),
		},
		rules.EffectPunishment: {needs(ids.ScrollPunish), may(ids.ScrollPunishHeavier, ids.ScrollPunishSlips)},
		rules.EffectConfuseMonster: {
			needs(ids.ScrollTouch), needsIf(awry, notice.Confuse), needsIf(can.confused && can.blessed, ids.ScrollUnconfuse),
		},
		rules.EffectMail: {needs(notice.ScrollMail), may(notice.AskMail, notice.ScrollMailStale, notice.ScrollMailWritten)},
		rules.EffectFire: {needsIf(can.blessed && r.Fire.AimedFactor > 0, notice.AskFireCenter), may(notice.QueryCenter), blastSends()},
		rules.EffectLight: {
			needs(ids.ScrollLight),
			needsIf(can.cursed || can.confused && opts.ConfusedLight != variant.LightMakesPets, ids.ScrollLightDark),
			only(opts.ConfusedLight != variant.LightDarkens, needsIf(can.confused, ids.ScrollCreate), may(notice.QuerySpecies)),
			may(notice.Damage, notice.LampSnuffed),
			may(ids.ScrollRadianceBlessed, ids.ScrollRadianceUncursed, ids.ScrollRadianceCursed),
		},
		rules.EffectTeleportation: {
			needs(notice.Teleport), needsIf(awry, ids.ScrollLevelTeleport),
			needsIf(can.blessed && opts.Teleport == variant.TeleportSteered, notice.AskDestination, ids.ScrollTeleportTo),
			may(ids.ScrollLevelTeleportChosen, notice.AskTeleport, notice.AskLevel, notice.QueryLanding),
		},
		rules.EffectCreateMonster: {needs(ids.ScrollCreate)},
		rules.EffectTaming: {
			needs(ids.ScrollTame), needsIf(can.cursed, ids.ScrollAnger),
			may(ids.ScrollPacify, ids.ScrollTamer, ids.ScrollAppease),
		},
		rules.EffectScareMonster: {needs(ids.ScrollScare), needsIf(awry, ids.ScrollRouse)},
		rules.EffectEarth: {
			needs(ids.ScrollDrop, notice.Damage), needsIf(can.confused, ids.ScrollDropRocks),
			may(notice.QueryRockfall, ids.ScrollCheat),
		},
		rules.EffectGenocide: {
			needs(notice.AskSpecies, notice.QuerySpecies, ids.ScrollGenocide), needsIf(can.cursed, ids.ScrollCreate),
			needsIf(can.confused, ids.ScrollDies),
			may(notice.AskClass, notice.QueryClass, notice.QueryOwnSpecies, notice.QueryRandomSpecies),
			may(ids.ScrollAlignment, ids.ScrollRevert, ids.ScrollDoomed),
		},
		rules.EffectStinkingCloud: {needs(notice.AskCloud, ids.ScrollCloud), may(notice.QueryCenter)},
		rules.EffectGoldDetection: {
			needs(notice.QueryFind, ids.ScrollRevealGold), needsIf(can.blessed, ids.ScrollRevealGolden),
			needsIf(awry, ids.ScrollRevealTraps, ids.ScrollRevealTrapsDisguised),
		},
		rules.EffectFoodDetection: {
			needs(notice.QueryFind, ids.ScrollRevealFood), needsIf(awry, ids.ScrollRevealPotions),
			needsIf(can.blessed, ids.ScrollFoodSense),
		},
		rules.EffectMagicMapping: {
			needs(ids.ScrollMap), needsIf(awry, ids.ScrollMapPartial), needsIf(can.blessed, ids.ScrollSecretDoors),
			may(notice.Confuse),
		},
		rules.EffectFlood: {
			needs(ids.ScrollFlood, ids.ScrollFloodUnderfoot), needsIf(can.confused, ids.ScrollDry), may(notice.QueryOpen),
		},
		rules.EffectWater:          {needs(ids.ScrollFlood), needsIf(can.confused, ids.ScrollDry)},
		rules.EffectDetectMagic:    detectMagic,
		rules.EffectMagicDetection: detectMagic,
		rules.EffectAltar:          {altar},
		rules.EffectConsecration:   {altar, needs(ids.ScrollHallow)},
		rules.EffectSummoning:      {needs(notice.AskTarget, ids.ScrollSummon, ids.ScrollConjure)},
		rules.EffectRecall: {
			needs(notice.ScrollRecallPets, notice.ScrollRecallAllPets, notice.ScrollRecallHostiles),
			needs(notice.ScrollRecallPetsReverse, notice.ScrollRecallAllPetsReverse, notice.ScrollRecallHostilesReverse),
		},
		rules.EffectWard: {
			needs(ids.ScrollWardEngraved, ids.ScrollWardEngravedFull, ids.ScrollWardBlood),
			needs(ids.ScrollScare, ids.ScrollRouse),
		},
		rules.EffectWarding: {
			needs(ids.ScrollWardBurnt, ids.ScrollWardBurntFull, ids.ScrollWardsErased),
			may(notice.AskWard, ids.ScrollWardsScrambled),
		},
		rules.EffectAntimagic: {
			needs(ids.ScrollNullMagic, ids.ScrollNullMagicEnds, ids.ScrollEnergy, ids.ScrollEnergyDrained),
		},
		rules.EffectResistance: {needs(ids.ScrollResist, ids.ScrollBlast), may(notice.QueryOpen)},
		rules.EffectLaw:        {needs(notice.ScrollLawClear, notice.ScrollLawUnclear, notice.ScrollLawConfusing)},
	}[effect]...)
}

// blastSends are the events of a fiery explosion.
func blastSends() []Send {
	return slices.Concat(
		needs(notice.Damage, ids.FireBurns, ids.FireTerrain, ids.FireCaught, ids.FireNoise),
		may(notice.QuerySight, ids.FireUnslime, ids.FireSlow, ids.FireHeal, ids.FireDries, ids.FireScorches),
		may(ids.FireAnger, ids.FireProof, notice.FireBoils, ids.FireIgnites, ids.FireVapor),
		may(notice.LampCatches, ids.LampCatchesFelt, ids.LampMustBuy),
	)
}
