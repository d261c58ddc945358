package identify

import (
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A firstPrice is an Asked or an Offered from a save that was made without price tables. The library's
// first release priced every variant like the NetHack that it is based on, and those are the prices
// that such a save holds. So they are read in that way, even if the ruleset now has tables.
type firstPrice struct{ Evidence }

// repriced reports whether a ruleset prices otherwise than it did, or would have, in the first release.
func repriced(r *rules.Ruleset) bool { return hasTables(r) || firstRolled(r) }

// firstRolled reports whether the first release gave a built-in ruleset the offers of NetHack 3.4.3 by mistake.
func firstRolled(r *rules.Ruleset) bool {
	return slices.Contains([]string{"unnethack", "nethack4", "dynahack"}, r.Name)
}

func (e firstPrice) apply(q *weighing) error {
	if q.class == item.Marker {
		return nil // there is only one kind, and its base price may have been corrected
	}
	first := *q.rules
	first.Prices = rules.Prices{}
	if firstRolled(&first) {
		first.Quirks = nil
		first.Quirks.Add(quirk.StepwisePrices, quirk.LowOfferRolled)
	}
	return e.Evidence.(price).weigh(q, newPricer(&first))
}
