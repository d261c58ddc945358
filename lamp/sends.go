package lamp

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func init() { seam.LampSends = kindSends }

// kindSends returns the events of lighting, burning and rubbing a lamp.
func kindSends(r *rules.Ruleset, row *rules.LampRow) []table.Send {
	opts, burnsAway := &r.Lamps, row.Traits.Has(rules.BurnsAway)
	return slices.Concat(
		table.Only(burnsAway, table.Needs(ids.ItemUsedUp)),
		table.Only(len(row.Dims) > 0, table.May(ids.LampShrinks)),
		table.Only(len(row.RefuelsFrom) > 0, table.May(ids.LampFilledLight, ids.LampSnuffed)),
		table.Only(opts.Breakable, table.May(ids.LampBreaks)),
		table.Only(opts.CursedSpill && row.Power != rules.PowerBattery && !burnsAway && !row.Traits.Has(rules.Everlasting),
			table.NeedsIf(table.FormsOf(opts.Beatitudes).Cursed, ids.Glib)),
		table.Only(row.Power == rules.PowerDjinni,
			table.Needs(notice.LampDjinniWish, notice.LampDjinniTame, notice.LampDjinniPeaceful, notice.LampDjinniVanishes),
			table.Needs(notice.LampDjinniHostile, ids.LampDjinniHostileWishes), table.May(notice.QueryDjinni, notice.Damage)),
		table.May(notice.LampOn, notice.LampOff, ids.LampBurntOut, ids.LampBurntOutBattery, notice.LampWield, ids.LampMustBuy),
		table.AnyUse(r),
	)
}
