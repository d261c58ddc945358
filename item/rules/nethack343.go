package rules

import (
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// NetHack343 returns the rules of NetHack 3.4.3.
func NetHack343() *Ruleset {
	r := NetHack367().become("nethack-3.4.3")

	b := &r.Books
	b.StudyMemory, b.RefreshBelow, b.NewSpellFadeAt = 20000, 1000, 0
	b.DullCovers, b.CurseInterrupts, b.ShowRetention = false, variant.InterruptNever, false

	s := &r.Scrolls
	s.Energy, s.WandBlast, s.SpellLoss = variant.EnergyRefill, variant.BlastByHealth, variant.LoseLastSpell
	s.ConfusedLight, s.Teleport = variant.LightDarkens, variant.TeleportConfirmedFirst

	r.Lamps.Tipping, r.Lamps.BlindFailure = false, variant.FailsOpenly
	r.Fire.AimedFactor, r.Fire.MonstersRead = 0, false

	w := &r.Writing
	w.ScribeRange, w.Sureness, w.PlayerNames, w.Blind, w.BlindResult = 3, variant.SureByName, variant.NamesNever, variant.BlindFree, variant.SeenNever

	r.Loot.Shops = slices.DeleteFunc(r.Loot.Shops, func(row ShopRow) bool { return row.Shop == HealthStore })
	*r.Loot.Shop(LightingStore) = ShopRow{LightingStore, lights(82, 10), []Type{{Class: Lamp}}}
	r.Role(Barbarian).Schools.Remove(Escape)
	r.Role(Samurai).Schools.Remove(Divination)

	c := &r.Casting
	c.Lapse, c.FadeWarnings, c.Amulet = variant.LapseInstant, []int{0, 1000, 0, 100}, variant.TollSurcharges
	c.Caster(Barbarian).Skilled.Add(Attack)
	c.Caster(Samurai).Skilled.Add(Attack)
	c.Caster(Monk).Skilled.Remove(Escape)
	b.Find("healing").Spell.ImprovedConditions = nil
	b.Find("cure sickness").Spell.Conditions.Remove("vomiting")
	b.Find("restore ability").Spell.Traits.Remove(NeedsNoStrength)

	r.Quirks.Add(
		quirk.OldLuckRoll, quirk.FullPhysicalDamage, quirk.DipBills, quirk.WetKeepsLook,
		quirk.RitualNeedsSight, quirk.RestoredUntold, quirk.FadeKeepsReads, quirk.PolymorphNeverFades,
		quirk.UnderwaterBlocksOff, quirk.OilLearnedUnseen, quirk.OilScorches, quirk.DilutedOilFull,
		quirk.SmokeUnsmelt, quirk.FuelAfterDjinni,
		quirk.VanishAlwaysTold, quirk.ProofWeaponsOnly, quirk.ToolsStayWelded, quirk.ConfusedKeepsBeatitudeKnown,
		quirk.AlwaysAnnounce, quirk.IdentifyAlwaysAsks, quirk.ChargeLearnsLast, quirk.ForgetRoundsToNearest,
		quirk.MailUnasked, quirk.LightHarmless, quirk.SteedUntamed, quirk.TamingUnreported, quirk.EngulferNoShield,
		quirk.EmptyFallSilent, quirk.EscapeAsksAgain, quirk.GenocideFreePass, quirk.AmuletSparesMonsters,
		quirk.EngulferKeepsLight,
		quirk.LateStrength, quirk.BlastEscapesEngulfer, quirk.HalfRoundsDown, quirk.StuckTakesDouble,
		quirk.TowelsStayWet, quirk.OldScorch, quirk.TransformingInOrder, quirk.SlimeSafeOnFloor, quirk.OilBoils,
		quirk.WrittenMailStale, quirk.StepwisePrices, quirk.LowOfferRolled, quirk.FeeNeedsNoEars, quirk.JoinKeepsMarkUp,
		quirk.ToolErosionShown, quirk.FloorPriceApart, quirk.InQuiver, quirk.WishedWear,
		quirk.LateRefusals, quirk.NoSelfLocks, quirk.OwnRayWhole, quirk.OldBoost, quirk.OldProtection, quirk.OldIdentifySpell,
		quirk.HealingClearsMonsters, quirk.LevitationExact, quirk.EvenBounces, quirk.BurstPassesWalls,
	)
	return r
}
