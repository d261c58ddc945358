package shared

import (
	"github.com/inkwick/inkwick/item/rules"
)

var netHackBackfires = []rules.Backfire{
	rules.BackfireTeleport, rules.BackfireAggravate, rules.BackfireBlind, rules.BackfireGold,
	rules.BackfireConfuse, rules.BackfirePoison, rules.BackfireExplode,
}

// Backfires returns the list that [rules.Books.Backfires] stands for, which is never empty.
func Backfires(books *rules.Books) []rules.Backfire {
	if len(books.Backfires) == 0 {
		return netHackBackfires
	}
	return books.Backfires
}
