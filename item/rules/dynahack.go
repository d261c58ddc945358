package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// DynaHack returns the rules of DynaHack 0.6.0.
func DynaHack() *Ruleset {
	r := NetHack343().become("dynahack")
	r.Books.Refresh, r.Books.Poison, r.Books.RuneEnergy = RefreshAskAfter, variant.PoisonPartial, true
	r.Lamps.Telltale = variant.TellsOnFailure
	r.Prices = Prices{Charisma: netHackCharisma(), Rates: blackMarket(50, over(2)), LowOffersForAll: true, LowOffersOneIn: 3}
	r.Quirks.Add(quirk.DivingTakesNoTime)
	r.Quirks.Remove(quirk.RitualNeedsSight, quirk.LowOfferRolled)
	return r
}
