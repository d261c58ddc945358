package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Overseen reports whether the hero would see a light at the site go on or out.
func Overseen(a act.Act, site item.Site) bool {
	if site.Where() == item.MonsterPack {
		return site.Visible(&a.Hero)
	}
	return !a.Is(item.Blind)
}

// Catches says that fire has lit the item.
func Catches(a act.Act, site item.Site) {
	id, noticed := notice.LampCatches, Overseen(a, site)
	if !a.Quirk(quirk.WarmthUnfelt) {
		noticed = site.Where() == item.HeroPack || site.Visible(&a.Hero)
		id = act.If(noticed && a.Is(item.Blind), ids.LampCatchesFelt, id)
	}
	a.Noticed(noticed).Change(id)
}

// BillFlame bills an unpaid light that has caught fire in the hero's pack.
func BillFlame(a act.Act, site item.Site) {
	if site.Where() == item.HeroPack {
		Fee(a, event.UseOrdinary)
		MustBuy(a, ids.LampMustBuy)
	}
}

// IsOil reports whether an item is a potion of oil.
func IsOil(a act.Act, it item.Item) bool {
	oil := a.Rules.Lamps.Oil.Kind
	return oil != "" && it.Type() == item.Potion.Of(oil)
}

// IsLit reports whether an item burns or shines.
func IsLit(it item.Item) bool {
	if light, ok := it.(item.Light); ok {
		return light.Flame().Lit
	}
	gear := item.GearOf(it)
	return gear != nil && gear.Lit
}
