package pricing

import (
	"sync"

	"github.com/inkwick/inkwick/item/rules"
)

// Standard returns the prices of the default game, which nobody may change. They are those of a tariff
// that a game writes as a literal, and so has no ruleset.
var Standard = sync.OnceValue(func() *rules.Prices { return &rules.NetHack500().Prices })

// Charisma returns the row of a table that applies to a customer, or a zero one.
func Charisma(prices *rules.Prices, cha int) rules.CharismaRow {
	for _, row := range prices.Charisma {
		if row.Cha.Has(max(cha, 0)) {
			return row
		}
	}
	return rules.CharismaRow{}
}
