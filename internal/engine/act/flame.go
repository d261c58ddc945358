package act

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// Overseen reports whether the hero would see a light at the site go on or out.
func (a Act) Overseen(site item.Site) bool {
	if site.Where() == item.MonsterPack {
		return site.Visible(&a.Hero)
	}
	return !a.Is(item.Blind)
}

// Catches says that fire has lit the item.
func (a Act) Catches(site item.Site) {
	id, noticed := notice.LampCatches, a.Overseen(site)
	if !a.Quirk(quirk.WarmthUnfelt) {
		noticed = site.Where() == item.HeroPack || site.Visible(&a.Hero)
		id = If(noticed && a.Is(item.Blind), notice.LampCatchesFelt, id)
	}
	a.Noticed(noticed).Change(id, event.AspectFlame)
}

// BillFlame bills an unpaid light that has caught fire in the hero's pack.
func (a Act) BillFlame(site item.Site) {
	if site.Where() == item.HeroPack {
		a.Fee(event.UseOrdinary)
		a.MustBuy(notice.LampMustBuy)
	}
}

// IsOil reports whether an item is a potion of oil.
func (a Act) IsOil(it item.Item) bool { return it.Type() == item.Potion.Of(a.Rules.Lamps.Oil.Kind) }

// IsLit reports whether an item burns or shines.
func IsLit(it item.Item) bool {
	if light, ok := it.(item.Light); ok {
		return light.Flame().Lit
	}
	gear := item.GearOf(it)
	return gear != nil && gear.Lit
}
