package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// DNetHack returns the rules of dNetHack 3.23.0.
func DNetHack() *Ruleset {
	r := NetHack343().become("dnethack")

	b := &r.Books
	b.Pace, b.Comprehension, b.Failure = PaceByLevel, variant.BeatitudeShifts, FailureBaffles
	b.Warded, b.Related = true, RelatedForAll
	r.Lamps.Spirits = true

	r.Casting.prune(r.lacksType)
	r.shortenLantern()
	r.Loot.Tools = r.tools(1000, 335, 805)
	r.Prices = dNetHackPrices()
	r.Quirks.Add(quirk.PlainShirtSells, quirk.NeedsFocus, quirk.TactileBooks, quirk.RubUnwielded)
	r.Quirks.Remove(quirk.LanternCatchesFire)
	return r
}
