package rules

import "github.com/inkwick/inkwick/item/rules/quirk"

// DynaHack returns DynaHack 0.6.0, on NetHack 3.4.3. A spell can be refreshed at
// any time, and exploding books give energy.
func DynaHack() *Ruleset {
	r := NetHack343().become("dynahack")
	r.Books.Refresh, r.Books.Poison, r.Books.RuneEnergy = RefreshAskAfter, PoisonPartial, true
	r.Lamps.Telltale = TellsOnFailure
	r.Prices = Prices{Rates: blackMarket(50, over(2)), LowOffersForAll: true, LowOffersOneIn: 3}
	r.Quirks.Add(quirk.DivingTakesNoTime)
	r.Quirks.Remove(quirk.RitualNeedsSight, quirk.LowOfferRolled)
	return r
}
