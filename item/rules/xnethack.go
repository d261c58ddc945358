package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// XNetHack returns the rules of xNetHack 9.1.
func XNetHack() *Ruleset {
	r := NetHack500().become("xnethack")

	b := &r.Books
	b.Pace, b.Comprehension, b.Failure, b.BlindTurns = PaceByLevel, variant.BeatitudeShifts, FailureConfuses, Span{10, 30}
	b.DustyCovers, b.WieldedDiscount = true, true
	r.Scrolls.Identify = IdentifyFixed
	r.Lamps.Rubbing = variant.RubReleases

	r.shortenLantern()
	r.Loot.Tools, r.Loot.CasterEnergy = r.tools(1000, 340, 795), 5
	r.Writing.Marker.Price, r.Prices.Materials = 200, preciousMetals()
	hardware := r.Loot.Shop(HardwareStore)
	hardware.Buys = append(hardware.Buys, potionClass.Of("oil"))
	r.Role(Wizard).Kit = all(blessedBook("force bolt"), blessedBook("magic missile"), anyBook, anyBook, marker)
	r.Quirks.Add(quirk.PetlessDjinni)
	return r
}
