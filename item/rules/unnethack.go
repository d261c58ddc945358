package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// UnNetHack returns the rules of UnNetHack 6.0.15.
func UnNetHack() *Ruleset {
	r := NetHack343().become("unnethack")
	r.Books.Refresh, r.Books.RefreshBelow, r.Books.Flip = RefreshAskTwice, 2000, variant.FlipPlain
	r.Lamps.EmptyNote, r.Lamps.Rubbing = variant.NoteEmpty, variant.RubIdentifiesBoth
	r.Lamps.Find("magic lamp").Traits.Add(Wishable)
	r.Fire.AimedFactor = 5

	w := &r.Writing
	w.ScribeRange, w.Sureness, w.PlayerNames, w.Blind, w.BlindResult = 5, variant.SureByLabel, variant.NamesLast, variant.BlindRisky, variant.SeenIfFamiliar

	r.Prices, r.OwnWords = unNetHackPrices(), Set[string]{"convict"}
	r.Role(Caveman).Traits.Add(variant.Confounded)
	r.Quirks.Remove(
		quirk.RitualNeedsSight, quirk.PolymorphNeverFades, quirk.UnderwaterBlocksOff, quirk.DilutedOilFull,
		quirk.SmokeUnsmelt, quirk.FuelAfterDjinni, quirk.VanishAlwaysTold, quirk.LateStrength,
		quirk.StepwisePrices, quirk.LowOfferRolled, quirk.FeeNeedsNoEars,
	)
	return r
}
