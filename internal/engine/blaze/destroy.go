package blaze

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// maxExposed is the most stacks that a limited fire reaches.
const maxExposed = 20

func isPaper(it item.Item) bool {
	class := it.Type().Class
	return class == item.Scroll || class == item.Book
}

func isPotion(it item.Item) bool { return it.Type().Class == item.Potion }

func isSlime(it item.Item) bool { return item.GearOf(it).Is(item.Slime) }

func (b *burning) fireproof(it item.Item) bool {
	row := b.Rules.Find(it.Type())
	return row != nil && row.Traits.Has(rules.Fireproof) || b.Rules.Fire.Proofing && isPaper(it) && it.Common().Erosion.Proof
}

// flat reports whether the pack is a monster's whose stacks each do 1 point of harm, burnt or not.
func (b *burning) flat() bool {
	return b.site.Holder() != nil && b.element.thermal() && b.Quirk(quirk.FlatItemHarm)
}

func (b *burning) atRisk(it item.Item) bool {
	switch {
	case it.Common().Artifact && !b.flat():
		return false
	case b.element == frost:
		return b.freezes(it)
	case b.element == lightning:
		return conducts(it)
	}
	return (isPaper(it) || isPotion(it) || isSlime(it) && !b.Quirk(quirk.SlimeNeverBoils)) && !b.fireproof(it)
}

// destroy exposes the stacks that the fire reaches, and returns the harm to a monster that carries
// them.
func (b *burning) destroy(strength int) (total harm) {
	if !b.element.harmsItems() {
		return harm{}
	}
	flat := b.flatHarm()
	stacks := b.Select(b.items, b.atRisk)
	if b.Rules.Fire.Destruction == variant.DestroyLimited {
		stacks = b.sample(stacks, strength)
	} else {
		stacks = b.byClass(stacks)
	}
	waits := func(it item.Item) bool {
		return b.site.Holder() == nil && item.GearOf(it).Is(item.Transforming) && !b.Quirk(quirk.TransformingInOrder)
	}
	for _, last := range [...]bool{false, true} {
		for _, stack := range stacks {
			if waits(stack) == last && !stack.Common().Gone {
				b.expose(stack, &total)
			}
		}
	}
	return act.If(b.flat(), flat, total)
}

func (b *burning) flatHarm() (total harm) {
	if !b.flat() {
		return harm{}
	}
	for _, it := range b.items {
		total.paper += act.If(b.element == flame && isPaper(it), 1, 0)
		total.other += act.If(b.element == flame && isPotion(it) || b.freezes(it), 1, 0)
	}
	return total
}

// sample chooses, in place, as many stacks as the strength allows.
func (b *burning) sample(stacks []item.Item, strength int) []item.Item {
	limit := min(strength/5+act.If(rng.Below(b.Dice, strength%5, 5), 1, 0), maxExposed)
	for k := limit; limit > 0 && k < len(stacks); k++ {
		if place := rng.Draw(b.Dice, k); place < limit {
			stacks[place] = stacks[k]
		}
	}
	return stacks[:min(limit, len(stacks))]
}

// byClass puts scrolls first, then books, then potions, then slime, wands and rings, each in pack order.
func (b *burning) byClass(stacks []item.Item) []item.Item {
	unsorted, sorted := b.Select(stacks, nil), stacks[:0]
	for _, class := range [...]item.Class{item.Scroll, item.Book, item.Potion, item.Food, item.Wand, item.Ring} {
		for _, it := range unsorted {
			if it.Type().Class == class {
				sorted = append(sorted, it)
			}
		}
	}
	return sorted
}

func (b *burning) expose(stack item.Item, total *harm) {
	switch {
	case shared.Warded(b.Act, b.ward):
	case b.element == frost:
		b.freeze(stack, total)
	case b.element == lightning:
		b.shock(stack, total)
	default:
		b.burn(stack, total)
	}
}

func (b *burning) burn(stack item.Item, total *harm) {
	carrier := b.site.Holder()
	if shared.IsRitual(b.Act, stack.Type()) {
		if carrier != nil || !b.Is(item.Blind) {
			b.With(stack).Tell(ids.FireGlows)
		}
		return
	}
	hp, how := b.hazard(stack)
	switch paper := isPaper(stack); {
	case !b.consume(stack, how):
	case carrier == nil:
		b.hurtHero(stack, hp)
	case !paper:
		total.other += hp
	case !carrier.Is.Has(item.FireResistant):
		total.paper += hp
	}
}

// hazard returns the harm that a stack does if any of it is lost, and how it goes.
func (b *burning) hazard(stack item.Item) (hp int, how notice.ID) {
	switch {
	case isPaper(stack):
		return 1, ids.FireBurns
	case !isPotion(stack):
		return (item.Weight(b.Rules, stack) + 19) / 20, notice.FireBoils
	case !b.flat():
		hp = rng.Die(b.Dice, 6)
	}
	return hp, act.If(shared.IsOil(b.Act, stack) && !b.Quirk(quirk.OilBoils), ids.FireIgnites, notice.FireBoils)
}

// consume destroys one in three of a stack, and reports whether that came to any.
func (b *burning) consume(stack item.Item, how notice.ID) bool {
	lost := 0
	for range stack.Common().Quantity() {
		lost += act.If(rng.OneIn(b.Dice, 3), 1, 0)
	}
	b.With(stack).Lose(how, lost)
	return lost > 0
}

func (b *burning) hurtHero(stack item.Item, hp int) {
	if isPotion(stack) {
		b.With(stack).Handle(ids.FireVapor)
	}
	switch paper := isPaper(stack); {
	case paper && b.Is(item.FireResistant):
		b.Tell(ids.FireUnhurt)
	case hp > 0:
		b.Hurt(hp, act.If(paper, event.FireDamage, event.ExplosionDamage))
		b.Abuse(event.Str)
	}
}
