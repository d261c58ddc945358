package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func (r reading) antimagic() ending {
	const amount = 400 // of turns, or of energy
	switch energy, limit := r.Hero.Energy, r.Hero.MaxEnergy; {
	case !r.awry():
		r.Afflict(ids.ScrollNullMagic, amount)
	case !r.cursed():
		r.Cure(ids.ScrollNullMagicEnds)
	case !r.confused:
		r.setEnergy(ids.ScrollEnergyDrained, max(energy-amount, 0), limit)
	case energy > limit-amount:
		r.setEnergy(ids.ScrollEnergy, limit+4, limit+4)
	default:
		r.setEnergy(ids.ScrollEnergy, energy+amount, limit)
	}
	return unclear
}

func (listing) antimagic() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollNullMagic, ids.ScrollNullMagicEnds, ids.ScrollEnergy, ids.ScrollEnergyDrained),
	)
}

func (r reading) resistance() ending {
	if !r.confused {
		r.Afflict(ids.ScrollResist, shared.ByBeatitude(r.power, 5, 250, 5000))
		return unclear
	}
	for _, element := range [...]event.DamageType{event.FireDamage, event.ColdDamage, event.ShockDamage, event.AcidDamage} {
		at := r.Hero.At.Add(item.Point{X: rng.Die(r.Dice, 3) - 2, Y: rng.Die(r.Dice, 3) - 2})
		if r.Is(item.Swallowed) || !r.Fits(notice.QueryOpen, at) {
			at = r.Hero.At
		}
		level := max(r.Hero.Level, 3)
		damage := (2*(level+rng.Draw(r.Dice, level)-(level-1)*r.power.Sign()) + 1) / 3
		blast := act.New[event.Explode](ids.ScrollBlast)
		blast.N, blast.Damage, blast.Type = damage, damage, element
		effect.Detonate(r.At(at), blast)
	}
	return unclear
}

func (listing) resistance() []table.Send {
	return slices.Concat(table.Needs(ids.ScrollResist, ids.ScrollBlast), table.May(notice.QueryOpen))
}
