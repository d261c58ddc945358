package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// NetHack4 returns the rules of the variant NetHack 4.3.0.
func NetHack4() *Ruleset {
	r := NetHack343().become("nethack4")
	r.Books.Refresh, r.Books.Study = RefreshAskAfter, variant.StudyByReading
	r.Lamps.Telltale, r.Lamps.EmptyNote = variant.TellsOnFailure, variant.NoteFuel
	r.Writing.Sureness, r.Writing.PlayerNames = variant.SureByIdentity, variant.NamesInOrder
	r.Quirks.Add(quirk.DivingTakesNoTime)
	r.Quirks.Remove(quirk.StepwisePrices)
	return r
}
