package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// NetHack367 returns the rules of NetHack 3.6.7.
func NetHack367() *Ruleset {
	r := NetHack500().become("nethack-3.6.7")

	r.Books.Refresh, r.Books.CurseInterrupts, r.Books.Flip = RefreshNever, variant.InterruptIfKnown, variant.FlipNever
	r.Lamps.CursedSpill, r.Lamps.BlindFailure = false, variant.FailsSilently
	r.Fire = Fire{AimedFactor: 5, FireVariants: FireVariants{Destruction: variant.DestroyAll, MonstersRead: true}}

	s := &r.Scrolls
	s.NumberLimit, s.ArmorGain, s.ArmorLoss = 127, variant.GainClassic, variant.LossDisintegrates
	s.WishCapacity, s.StoreBonus, s.Amnesia = 3, 0, AmnesiaMaps
	s.ConfusedLight, s.Teleport, s.Cloud = variant.LightSometimesBites, variant.TeleportConfirmed, variant.CloudDiamond

	w := &r.Writing
	w.SpellHelps, w.Labels, w.PlayerNames, w.BlindResult = false, variant.LabelsCarried, variant.NamesLast, variant.SeenIfFamiliar

	r.Loot.GiftKnowledge = false
	*r.Loot.Region(Dungeon) = mix(Dungeon, 10, 10, 20, 8, 8, 16, 16, 4, 4, 3, 1)
	*r.Loot.Shop(LightingStore) = ShopRow{LightingStore, lights(78, 9, Share{Weight: 5, Class: otherClass}), []Type{{Class: Lamp}, {potionClass, "oil"}}}

	r.Role(Wizard).Traits.Remove(Recognizes)
	r.Role(Monk).Kit = []KitStep{
		oneBookOf(90, "healing", "protection", "sleep"),
		firstOf(anyScroll),
		firstOf(oneIn(5, marker), oneIn(10, oilLamp)),
	}
	*r.extras(Archeologist) = firstOf(oneIn(10, other), oneIn(4, oilLamp), oneIn(10, marker))
	*r.extras(Priest) = firstOf(oneIn(10, marker), oneIn(10, oilLamp))
	*r.extras(Tourist) = firstOf(oneIn(25, other), oneIn(25, other), oneIn(25, other), oneIn(25, marker))
	*r.extras(Wizard) = firstOf(oneIn(5, marker))

	r.Casting.Lapse = variant.LapseSlow
	r.Casting.Caster(Knight).Exempt, r.Casting.Caster(Priest).Claims = "", nil
	r.Books.Find("invisibility").Spell.Dice = "d15+30"

	r.Quirks.Add(
		quirk.HallucinationSeesLooks, quirk.StrictMerging,
		quirk.RitualStaysUnseen, quirk.WetKeepsReads, quirk.CancelSparesNovels,
		quirk.HandlessLamps, quirk.WarmLantern, quirk.LeakyLantern, quirk.LanternCatchesFire, quirk.WarmthUnfelt,
		quirk.WieldIsFree, quirk.EveryEngulferSnuffs,
		quirk.UncurseSilent, quirk.CursedIdentifyWorks, quirk.EmptyPackAnnounces, quirk.IdentifyAlwaysRolls,
		quirk.OrbIgnoresBeatitude, quirk.RadianceFixed, quirk.NoBriefLight, quirk.LevelTeleportUnclear,
		quirk.TamingShallow, quirk.ShortTouch, quirk.InvisibleHandsGlow, quirk.CorneredHoldsBack,
		quirk.MonsterTeleportUncalled, quirk.DarknessToldFirst, quirk.ShopkeeperNoRoll, quirk.EmptyClassFree,
		quirk.NoAimAtLiquid, quirk.NoDampFizzle, quirk.SharedShield, quirk.TowelsNeverDryOut, quirk.SlimeNeverBoils,
		quirk.FlatItemHarm, quirk.MonsterBlastSparesFloor,
		quirk.BlankPaperUnlearned, quirk.WritableNovel, quirk.WieldedAsWeapon, quirk.SingularAlternate,
		quirk.KindDieFirst, quirk.FullStartMarker, quirk.FirstBookAnyLevel, quirk.GiftSkipsForgotten, quirk.CrowningUnseen,
		quirk.StaffUnhelpful, quirk.EnergyLimitUntold, quirk.EarlyAnger, quirk.KnockSparesMonsters, quirk.ColdBoostLast,
		quirk.FamiliarIgnoresSkill,
	)
	return r
}
