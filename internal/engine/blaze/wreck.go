package blaze

import (
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
)

// This file is what cold and lightning do to a stack that they reach.

func (b *burning) freezes(it item.Item) bool { return isPotion(it) && !shared.IsOil(b.Act, it) }

func conducts(it item.Item) bool {
	class := it.Type().Class
	return (class == item.Wand || class == item.Ring) && !item.GearOf(it).Is(item.Shockproof)
}

func (b *burning) freeze(stack item.Item, total *harm) {
	hp := 0
	if !b.flat() {
		hp = rng.Die(b.Dice, 4)
	}
	if b.consume(stack, ids.ColdShatters) {
		b.wound(hp, total)
	}
}

func (b *burning) shock(stack item.Item, total *harm) {
	if stack.Type().Class == item.Ring {
		if !item.GearOf(stack).Is(item.Enchantable) || rng.OneIn(b.Dice, 3) {
			b.consume(stack, ids.ShockCrumbles)
		}
		return
	}
	carrier := b.Hero.Is
	if m := b.site.Holder(); m != nil {
		carrier = m.Is
	}
	if hp := rng.Die(b.Dice, 10); b.consume(stack, ids.ShockExplodes) && !carrier.Has(item.ShockResistant) {
		b.wound(hp, total)
	}
}

// wound hurts the hero at once, or adds to the harm that a monster takes at the end.
func (b *burning) wound(hp int, total *harm) {
	if b.site.Holder() != nil {
		total.other += hp
		return
	}
	b.Hurt(hp, event.ExplosionDamage)
	b.Abuse(event.Str)
}
