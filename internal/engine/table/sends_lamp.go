package table

import (
	"slices"

	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func lampSends(r *rules.Ruleset, row *rules.LampRow) []Send {
	opts, burnsAway := &r.Lamps, row.Traits.Has(rules.BurnsAway)
	return slices.Concat(
		only(burnsAway, needs(notice.ItemUsedUp)),
		only(opts.Breakable, may(notice.LampBreaks)),
		only(opts.CursedSpill && row.Power != rules.PowerBattery && !burnsAway, needsIf(chancesOf(opts.Beatitudes).cursed, notice.Glib)),
		only(row.Power == rules.PowerDjinni,
			needs(notice.LampDjinniWish, notice.LampDjinniTame, notice.LampDjinniPeaceful, notice.LampDjinniVanishes),
			needs(notice.LampDjinniHostile, notice.LampDjinniHostileWishes), may(notice.QueryDjinni, notice.Damage)),
		may(notice.LampOn, notice.LampOff, notice.LampBurntOut, notice.LampBurntOutBattery, notice.LampWield, notice.LampMustBuy),
		anyUse(),
	)
}
