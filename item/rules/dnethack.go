package rules

import "github.com/inkwick/inkwick/item/rules/quirk"

// DNetHack returns dNetHack 3.23.0, on NetHack 3.4.3. Covers bear wards, books
// teach related spells, and maids and spirits tend lamps.
func DNetHack() *Ruleset {
	r := NetHack343().become("dnethack")

	b := &r.Books
	b.Pace, b.Comprehension, b.Failure = PaceByLevel, BeatitudeShifts, FailureBaffles
	b.Warded, b.Related = true, RelatedForAll
	r.Lamps.Spirits = true

	r.shortenLantern()
	r.Loot.Tools = r.tools(1000, 335, 805)
	r.Prices = dNetHackPrices()
	r.Quirks.Add(quirk.PlainShirtSells, quirk.NeedsFocus, quirk.TactileBooks, quirk.RubUnwielded)
	r.Quirks.Remove(quirk.LanternCatchesFire)
	return r
}
