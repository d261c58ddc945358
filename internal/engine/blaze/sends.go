package blaze

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/notice"
)

// Sends returns the events of a fiery explosion.
func Sends() []table.Send {
	return slices.Concat(
		table.Needs(notice.Damage, ids.FireBurns, ids.FireTerrain, ids.FireCaught, ids.FireNoise),
		table.May(notice.QuerySight, ids.FireUnslime, ids.FireSlow, ids.FireHeal, ids.FireDries, ids.FireScorches),
		table.May(ids.FireAnger, ids.FireProof, notice.FireBoils, ids.FireIgnites, ids.FireVapor),
		table.May(notice.LampCatches, ids.LampCatchesFelt, ids.LampMustBuy),
	)
}
