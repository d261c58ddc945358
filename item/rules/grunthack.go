package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// GruntHack returns the rules of GruntHack 0.2.2.
func GruntHack() *Ruleset {
	r := NetHack343().become("grunthack")
	r.Books.StudyMemory, r.Books.StartMemory, r.Books.CastingRenews = 10000, 10000, variant.RenewsRolled
	r.Lamps.Djinni = variant.DjinniLucky
	r.Writing.Sureness, r.Writing.PlayerNames = variant.SureByIdentity, variant.NamesInOrder
	r.Writing.Marker.Look, r.Prices = "marker", gruntHackPrices()
	r.Quirks.Add(quirk.DiscoverBeforeDjinni)
	r.Quirks.Remove(quirk.FuelAfterDjinni)
	return r
}
