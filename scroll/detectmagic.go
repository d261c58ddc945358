package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func (r reading) detectMagic() ending {
	carried, found := r.Select(r.pack(), r.isMagical), r.Find(event.Magic)
	if r.effect == variant.EffectMagicDetection && len(carried) > 0 && found != event.Elsewhere {
		found = event.Here
	}
	r.Handle(act.If(r.blessed(), ids.ScrollMarkMagicIdentify, ids.ScrollMarkMagic))
	if r.blessed() {
		r.discover()
		for _, it := range carried {
			shared.Discover(r.Act, it.Type())
		}
	}
	switch found {
	case event.Nowhere:
		return r.feel(ids.FeelingMundane)
	case event.Here:
		r.Tell(ids.ScrollUnderfootMagic)
	default:
		r.Reveal(ids.ScrollRevealMagic)
		if r.cursed() {
			r.Special(notice.ScrollRouseCasters)
		}
	}
	return obvious
}

func (listing) detectMagic() []table.Send {
	return slices.Concat(
		table.Needs(notice.QueryFind, ids.ScrollRevealMagic),
		table.Needs(ids.ScrollMarkMagic, ids.ScrollMarkMagicIdentify, notice.ScrollRouseCasters),
	)
}

func (r reading) isMagical(it item.Item) bool {
	row := r.Rules.Find(it.Type())
	return row != nil && row.Traits.Has(rules.Magical) || item.GearOf(it).Is(item.Magical)
}
