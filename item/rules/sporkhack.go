package rules

import "github.com/inkwick/inkwick/internal/variant"

// SporkHack returns the rules of SporkHack 0.6.5.
func SporkHack() *Ruleset {
	r := NetHack343().become("sporkhack")
	r.Books.Poison = variant.PoisonGraded
	r.Lamps.Breakable = true
	r.Loot.Hoards.prune(r.lacksType)
	r.Prices = sporkHackPrices()
	r.Role(Caveman).Traits.Add(variant.PoorReader)
	*r.extras(Monk) = firstOf(oneIn(10, oilLamp))
	*r.extras(Priest) = firstOf(oneIn(10, oilLamp))
	return r
}
