package blaze

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
)

// burning is an element among the items at one site.
type burning struct {
	act.Act
	element *element
	site    item.Site
	items   []item.Item
	ward    int // the percent chance that an item is spared
}

// harm is the damage that a monster's burning items do to it.
type harm struct{ paper, other int }

func (h harm) total(m *item.Monster) int {
	return h.other + act.If(m.Is.Has(item.FireResistant), 0, h.paper)
}

// hitPack lets the element into the hero's pack.
func (el *element) hitPack(a act.Act, strength int) {
	b := burning{Act: a.On(nil, item.InPack()), element: el, site: item.InPack(), items: a.Pack()}
	if a.Rules.Fire.GearWard && el.thermal() {
		b.ward = act.If(el == flame, a.Hero.FireWard, a.Hero.ColdWard)
	}
	if el == flame {
		b.dryTowel()
		b.scorchArmor()
		b.light()
	}
	b.destroy(strength)
}

// hitCarried lets the element into a monster's pack.
func (el *element) hitCarried(a act.Act, m *item.Monster, strength int) harm {
	site := item.HeldBy(m)
	b := burning{Act: a.On(nil, site), element: el, site: site, items: a.Select(m.Pack, nil)}
	burnt := b.destroy(strength)
	if el != flame {
		return burnt
	}
	if a.Rules.Fire.MonsterGearBurns {
		b.dryTowel()
		b.scorchArmor()
	}
	b.light()
	return burnt
}

// light lets lamps, oil and candles catch.
func (b *burning) light() {
	if !b.Rules.Fire.Lights {
		return
	}
	for _, it := range b.items {
		if it.Common().Gone {
			continue
		}
		if light, ok := it.(item.Light); ok {
			b.Report(light.Ignite(b.Scene, b.site))
		} else if gear := item.GearOf(it); gear != nil && !gear.Lit && gear.Fuel > 0 && (shared.IsOil(b.Act, it) || gear.Is(item.Wick)) {
			gear.Lit = true
			shared.Catches(b.With(it), b.site)
			if shared.IsOil(b.Act, it) {
				shared.Discover(b.Act, it.Type())
			}
			shared.BillFlame(b.With(it), b.site)
		}
	}
}
