package scroll

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Charge charges an item, as a scroll of charging would that is as blessed or cursed as power. A cursed power
// drains the item.
//
// An [item.Chargeable] follows its own rule. Among [item.Gear], a wand or a tool gains charges, and an
// [item.Enchantable] ring gains enchantment. A wand may explode, which is likelier each time, and so may a ring.
// Any other item is left alone.
func Charge(s *item.Scene, it item.Item, power item.Beatitude) error {
	if err := power.Validate(); err != nil {
		return err
	}
	return act.Do(s, it, func(a act.Act) { pieceOf(a, it).charge(power) })
}

func (r reading) charging() ending {
	if r.confused {
		r.chargeHero()
		return unclear
	}
	r.announce()
	if !r.Quirk(quirk.ChargeLearnsLast) {
		r.discover()
	}
	// What the hero knows to take a charge comes first, and so is the preset.
	pack := r.pack()
	slices.SortStableFunc(pack, func(a, b item.Item) int { return cmp.Compare(r.chargeRank(a), r.chargeRank(b)) })
	if picked := r.PickItems(notice.AskCharge, pack, 1); len(picked) > 0 {
		pieceOf(r.Act, picked[0]).charge(r.power)
	}
	return obvious
}

func (l listing) charging() []table.Send {
	return slices.Concat(
		table.NeedsIf(l.Confused, ids.ScrollEnergy, ids.ScrollEnergyDrained), table.Needs(ids.GearExplodes, notice.Damage),
		table.May(notice.AskCharge, ids.GearEnchanted, ids.GearCrumbles, ids.GearDrained, ids.GearGoesOut),
		table.May(ids.GlowBrief, ids.GlowBlue, ids.GlowLightBlue, ids.GlowWhite, ids.GlowAmber, ids.GlowBlack),
		table.May(ids.GlowFelt, ids.GlowFeeble, ids.GlowFeebleFelt),
	)
}

// A chargeRank is what the hero knows of whether an item takes a charge.
type chargeRank int

const (
	takesCharge chargeRank = iota
	mayTakeCharge
	takesNoCharge
)

// chargeRank goes by the class alone until the kind is known, or the order would give the kind away.
func (r reading) chargeRank(it item.Item) chargeRank {
	switch class := it.Type().Class; {
	case chargesAsWand(r.Rules, class), class == item.Lamp, class == item.Marker:
		return takesCharge
	case class == item.Book:
		return act.If(r.Rules.Books.Charged, takesCharge, takesNoCharge)
	case !it.Common().Known.Look || !r.Memory.Knows(it.Type()):
		return act.If(class == item.Ring || class == item.Tool, mayTakeCharge, takesNoCharge)
	}
	_, hasRule := it.(item.Chargeable)
	gear := item.GearOf(it)
	return act.If(hasRule || gear.Is(item.Enchantable) || isChargedTool(gear), takesCharge, takesNoCharge)
}

func (r reading) chargeHero() {
	switch energy, limit := r.Hero.Energy, r.Hero.MaxEnergy; {
	case r.opts.Energy == variant.EnergyRefill:
		if energy >= limit {
			limit = shared.Add(limit, rng.Roll(r.Dice, 5, 4))
		}
		r.setEnergy(ids.ScrollEnergy, limit, limit)
	case r.cursed():
		r.setEnergy(ids.ScrollEnergyDrained, 0, limit)
	default:
		limit = max(limit, shared.Add(energy, rng.Roll(r.Dice, act.If(r.blessed(), 6, 4), 4)))
		r.setEnergy(ids.ScrollEnergy, limit, limit)
	}
}

func (r reading) setEnergy(id notice.ID, energy, limit int) {
	e := act.New[event.Energy](id)
	e.Energy, e.Max = energy, limit
	act.Send(r.Act, e)
}

func (p piece) charge(power item.Beatitude) {
	own, hasRule := p.Item.(item.Chargeable)
	switch {
	case hasRule:
		p.Report(own.Charge(p.Scene, power))
	case p.gear != nil && chargesAsWand(p.Rules, p.gear.Class):
		p.chargeWand(power)
	case p.gear.Is(item.Enchantable):
		p.chargeRing(power)
	case isChargedTool(p.gear):
		p.chargeTool(power)
	default:
		p.Tell(ids.GearUnchargeable)
	}
}

// chargesAsWand reports whether a class is that of wands, or a charged one of the game's own.
func chargesAsWand(r *rules.Ruleset, class item.Class) bool {
	own := r.Class(class)
	return class == item.Wand || own != nil && own.Use == rules.Charged
}
