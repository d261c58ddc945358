package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func isChargedTool(gear *item.Gear) bool {
	return gear.Is(item.Kit) || gear.Is(item.Store) || gear.Is(item.Instrument) || gear.Is(item.Orb) || gear.Is(item.Bell)
}

func (p piece) chargeTool(power item.Beatitude) {
	tool, blessed := p.gear, power == item.Blessed
	shared.CountCharging(p.Act, &tool.Recharged)
	switch {
	case tool.Is(item.Orb) && !p.Quirk(quirk.OrbIgnoresBeatitude):
		p.chargeOrb(power)
	case power == item.Cursed:
		shared.Drain(p.Act, &tool.Charges)
	case tool.Is(item.Kit):
		shared.Restock(p.Act, &tool.Charges, power)
	case tool.Is(item.Store) && blessed:
		p.top(5+rng.Die(p.Dice, act.If(tool.Charges <= 10, 10, 5)), 50, ids.GlowBlue)
	case tool.Is(item.Store):
		p.top(p.Rules.Scrolls.StoreBonus+rng.Die(p.Dice, 5), 50, ids.GlowBrief)
	case tool.Is(item.Instrument):
		p.top(rng.Roll(p.Dice, act.If(blessed, 2, 1), 4), 20, act.If(blessed, ids.GlowBlue, ids.GlowBrief))
	case tool.Is(item.Bell):
		act.Set(p.Act, &tool.Charges, min(tool.Charges+max(rng.Die(p.Dice, act.If(blessed, 3, 0)), 1), 5), event.AspectCharges)
	default:
		p.chargePlainOrb(blessed)
	}
}

// top adds charges, up to a limit, with a glow.
func (p piece) top(by, limit int, glow notice.ID) {
	p.gear.Charges = min(p.gear.Charges+by, limit)
	shared.Glow(p.Act, glow)
}

func (p piece) chargePlainOrb(blessed bool) {
	switch {
	case blessed:
		p.gear.Charges = 6
		shared.Glow(p.Act, ids.GlowBlue)
	case p.gear.Charges < 5:
		p.top(1, 5, ids.GlowBrief)
	default:
		p.Tell(ids.GearUnchanged)
	}
}

// chargeOrb passes the source's beatitude on to the orb.
func (p piece) chargeOrb(power item.Beatitude) {
	const full = 7
	orb, was := p.gear, p.gear.Beatitude
	orb.Charges = max(orb.Charges, 0)
	switch {
	case power == item.Cursed && was == item.Cursed:
		orb.Charges = 0
		p.Change(ids.GearDrained)
	case power == item.Cursed:
		orb.Beatitude, orb.Charges = p.possible(item.Cursed), 0
		shared.Glow(p.Act, ids.GlowBlack)
	case power == item.Blessed:
		orb.Beatitude, orb.Charges = p.possible(item.Blessed), full
		shared.Glow(p.Act, act.If(was == item.Blessed, ids.GlowBlue, ids.GlowLightBlue))
	case shared.Uncurse(p.Act):
		p.top(rng.Die(p.Dice, 2), full, ids.GlowAmber)
	case orb.Charges < full:
		p.top(rng.Die(p.Dice, 2), full, ids.GlowBrief)
	default:
		p.Tell(ids.GearUnchanged)
	}
}
