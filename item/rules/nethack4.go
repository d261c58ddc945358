package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// NetHack4 returns the rules of NetHack 4.3.0, a variant of NetHack 3.4.3. Each move of a study opens
// the book again, and each spell has a fixed letter in the casting menu.
func NetHack4() *Ruleset {
	r := NetHack343().become("nethack4")
	r.Books.Refresh, r.Books.Study = RefreshAskAfter, variant.StudyByReading
	r.Lamps.Telltale, r.Lamps.EmptyNote = variant.TellsOnFailure, variant.NoteFuel
	r.Writing.Sureness, r.Writing.PlayerNames = variant.SureByIdentity, variant.NamesInOrder
	r.Quirks.Add(quirk.DivingTakesNoTime)
	r.Quirks.Remove(quirk.StepwisePrices)
	return r
}
