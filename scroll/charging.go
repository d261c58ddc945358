package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// Charge charges an item, as a scroll of charging with the beatitude power would. It is for a game
// that has other sources of charging, such as a shrine.
//
// An [item.Chargeable] follows its own rule. For [item.Gear], the class and traits decide:
//
//   - A wand gains charges. It may explode, which is likelier the more often it has been charged.
//   - An [item.Enchantable] ring gains enchantment, and may explode.
//   - A tool gains charges.
//
// A cursed power drains the item instead. Any other item only gives "gear.unchargeable".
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
	// What can take a charge comes first, and so is the preset.
	pack := r.pack()
	slices.SortStableFunc(pack, func(a, b item.Item) int { return r.chargeRank(a) - r.chargeRank(b) })
	if picked := r.PickItems(notice.AskCharge, pack, 1); len(picked) > 0 {
		pieceOf(r.Act, picked[0]).charge(r.power)
	}
	return obvious
}

func (r reading) chargeRank(it item.Item) int {
	_, takes := it.(item.Chargeable)
	gear, class := item.GearOf(it), it.Type().Class
	takes = takes && (class != item.Book || r.Rules.Books.Charged) || class == item.Wand || gear.Is(item.Enchantable) || isChargedTool(gear)
	return act.If(takes, 0, 1)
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
	case p.gear != nil && p.gear.Class == item.Wand:
		p.chargeWand(power)
	case p.gear.Is(item.Enchantable):
		p.chargeRing(power)
	case isChargedTool(p.gear):
		p.chargeTool(power)
	default:
		p.Tell(ids.GearUnchargeable)
	}
}
