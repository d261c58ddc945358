package scroll

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
)

// mostWishes is the charges beyond which a wand of wishing explodes.
const mostWishes = 3

func (p piece) chargeWand(power item.Beatitude) {
	wand, wishing := p.gear, p.gear.Is(item.Wishing)
	capacity := act.If(wishing, p.Rules.Scrolls.WishCapacity, act.If(wand.Is(item.Aimed), 8, 15))
	wand.Charges = max(wand.Charges, 0)
	if wishing && wand.Recharged > 0 || shared.Overcharged(p.Act, wand.Recharged) {
		p.explodeWand(capacity)
		return
	}
	shared.CountCharging(p.Act, &wand.Recharged)
	if power == item.Cursed {
		shared.Drain(p.Act, &wand.Charges)
		return
	}
	target := capacity
	if !wishing {
		target += rng.Draw(p.Dice, 5) - 4
	}
	shared.RaiseCharges(p.Act, &wand.Charges, target, power)
	switch {
	case wishing && wand.Charges > mostWishes:
		p.explodeWand(0)
	case capacity == 1:
		shared.Glow(p.Act, ids.GlowFeeble)
	default:
		shared.Glow(p.Act, act.If(wand.Charges >= capacity, ids.GlowBlue, ids.GlowBrief))
	}
}

// explodeWand counts a die of surge sides, or 1 if it has none, as further charges.
func (p piece) explodeWand(surge int) {
	var hp int
	if p.Rules.Scrolls.WandBlast == variant.BlastByHealth {
		hp = rng.Die(p.Dice, 2*(min(p.Hero.MaxHP, act.MaxFigure)+1)/3)
	} else {
		dice := p.gear.Charges + max(rng.Die(p.Dice, surge), 1)
		hp = rng.Roll(p.Dice, max(dice, 2), cmp.Or(p.gear.Blast, 6))
	}
	p.explode(hp)
	p.Abuse(event.Str)
}

func (p piece) explode(hp int) {
	p.Destroy(ids.GearExplodes)
	p.To(nil).Hurt(shared.Soften(p.Act, max(hp, 1)), event.ExplosionDamage)
}

func (p piece) chargeRing(power item.Beatitude) {
	amount := 1
	switch power {
	case item.Blessed:
		amount = rng.Die(p.Dice, 3)
	case item.Cursed:
		amount = -rng.Die(p.Dice, 2)
	}
	if plus := p.gear.Plus; rng.Below(p.Dice, plus, 7) || plus <= -5 {
		p.explode(rng.Die(p.Dice, 3*max(plus, -plus)))
	} else {
		p.enchant(ids.GearEnchanted, amount)
	}
}
