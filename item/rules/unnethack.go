package rules

import "github.com/inkwick/inkwick/item/rules/quirk"

// UnNetHack returns UnNetHack 6.0.15, on NetHack 3.4.3. A spell can be refreshed
// at any time, books can be leafed through, and writing confuses cavemen.
func UnNetHack() *Ruleset {
	r := NetHack343().become("unnethack")
	r.Books.Refresh, r.Books.RefreshBelow, r.Books.Flip = RefreshAskTwice, 2000, FlipPlain
	r.Lamps.EmptyNote, r.Lamps.Rubbing = NoteEmpty, RubIdentifiesBoth
	r.Lamps.Find("magic lamp").Traits.Add(Wishable)
	r.Fire.AimedFactor = 5

	w := &r.Writing
	w.ScribeRange, w.Sureness, w.PlayerNames, w.Blind, w.BlindResult = 5, SureByLabel, NamesLast, BlindRisky, SeenIfFamiliar

	r.Prices = unNetHackPrices()
	r.Role(Caveman).Traits.Add(Confounded)
	r.Quirks.Remove(
		quirk.RitualNeedsSight, quirk.PolymorphNeverFades, quirk.UnderwaterBlocksOff, quirk.DilutedOilFull,
		quirk.SmokeUnsmelt, quirk.FuelAfterDjinni, quirk.VanishAlwaysTold, quirk.LateStrength,
		quirk.StepwisePrices, quirk.LowOfferRolled, quirk.FeeNeedsNoEars,
	)
	return r
}
