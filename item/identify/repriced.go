package identify

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item/rules"
)

// pricingRules are the parts of a ruleset that set prices.
type pricingRules struct {
	Prices rules.Prices `json:"prices"`
	Quirks quirk.Set    `json:"quirks"`
}

// in returns a copy of r that prices by them.
func (p *pricingRules) in(r *rules.Ruleset) *rules.Ruleset {
	changed := *r
	changed.Prices, changed.Quirks = p.Prices, p.Quirks
	return &changed
}

// A repriced is a saved price that was set by other rules than the tracker's, and so is read by those.
type repriced struct {
	price
	by *pricingRules
}

func (e repriced) entry() (Thing, entry) {
	thing, saved := e.price.entry()
	saved.PricedBy = e.by
	return thing, saved
}

func (e repriced) apply(q *weighing) error { return e.weigh(q, newPricer(e.by.in(q.rules))) }
