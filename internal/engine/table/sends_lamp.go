package table

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func lampSends(r *rules.Ruleset, row *rules.LampRow) []Send {
	opts, burnsAway := &r.Lamps, row.Traits.Has(rules.BurnsAway)
	return slices.Concat(
		only(burnsAway, needs(ids.ItemUsedUp)),
		only(opts.Breakable, may(notice.LampBreaks)),
		only(opts.CursedSpill && row.Power != rules.PowerBattery && !burnsAway, needsIf(chancesOf(opts.Beatitudes).cursed, ids.Glib)),
		only(row.Power == rules.PowerDjinni,
			needs(notice.LampDjinniWish, ids.LampDjinniTame, ids.LampDjinniPeaceful, ids.LampDjinniVanishes),
			needs(ids.LampDjinniHostile, ids.LampDjinniHostileWishes), may(notice.QueryDjinni, notice.Damage)),
		may(notice.LampOn, notice.LampOff, ids.LampBurntOut, ids.LampBurntOutBattery, notice.LampWield, ids.LampMustBuy),
		anyUse(r),
	)
}
