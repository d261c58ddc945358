package fire

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// Explode carries out an [event.Explode] of fire or cold. The host calls it when it gets that event. It
// returns [item.ErrUnsupported] for any other type of explosion, which is the game's to carry out.
//
// Fire is a [Blast] for which the hero is to blame. Cold is the same, except in these ways:
//
//   - Resisting cold protects a creature, and a monster that resists fire takes double.
//   - It freezes the terrain, and spares the items on the floor.
//   - In a pack it only shatters potions, as in [HitPack].
//
// If a spell has caused the explosion, a monster's saving throw depends on the hero's level. Some roles
// suffer less from a fireball that they aim at themselves; see [rules.Caster.OwnBlast].
func Explode(s *item.Scene, e *event.Explode) error {
	return act.Alone(s, func(a act.Act) {
		switch {
		case e == nil:
			a.Report(errNilEvent)
		case e.Type != event.FireDamage && e.Type != event.ColdDamage:
			a.Report(fmt.Errorf("%w: package fire has no explosion of %q", item.ErrUnsupported, e.Type))
		default:
			living := slices.DeleteFunc(a.Monsters(), func(m item.Monster) bool { return a.To(&m).Dead() })
			x := explosion{
				Act: a, Blast: Blast{At: e.At, Strength: e.Damage, ByHero: true},
				element: act.If(e.Type == event.ColdDamage, frost, flame), origin: e.Origin, monsters: living,
			}
			if !a.Refuse(x.check()) {
				x.run()
			}
		}
	})
}

var errNilEvent = fmt.Errorf("%w: nil event", item.ErrInvalid)

// HitPack carries out an [event.Belongings] of fire, cold or lightning. The host calls it when it gets
// that event. It does nothing for any other strike. A monster must be among [item.Scene.Monsters].
//
// The strength decides how many stacks are exposed, as in [BurnPack]. One in three of each is destroyed,
// which may hurt the creature that carries them.
//
//   - Fire works as in [BurnPack].
//   - Cold shatters potions other than oil, and each stack that loses any does d4 of damage. With
//     [rules.FireVariants.GearWard], [item.Hero.ColdWard] is each stack's chance of being spared.
//   - Lightning bursts wands for d10 of damage, and crumbles rings. It spares what is [item.Shockproof],
//     and two in three of the rings that are [item.Enchantable].
func HitPack(s *item.Scene, e *event.Belongings) error {
	return act.Alone(s, func(a act.Act) {
		if e == nil {
			a.Report(errNilEvent)
			return
		}
		switch el := elementOf(e.Strike); {
		case el == nil, e.Where == item.Floor, a.Refuse(checkStrength(e.Strength)):
		case e.Who.Monster:
			el.hitCarrier(a, e.Who, e.Strength)
		case !a.Refuse(act.CheckAll(s.Rules, a.Pack())):
			el.hitPack(a, e.Strength)
		}
	})
}

func elementOf(strike rules.Strike) *element {
	switch strike {
	case rules.StrikeFire:
		return flame
	case rules.StrikeCold:
		return frost
	case rules.StrikeShock:
		return lightning
	}
	return nil
}

// hitCarrier lets a ray into a monster's pack, and deals the damage that its items do.
func (el *element) hitCarrier(a act.Act, who item.Who, strength int) {
	monsters := a.Monsters()
	i := slices.IndexFunc(monsters, func(m item.Monster) bool { return m.Ref == who.Ref && m.At == who.At })
	if i < 0 {
		a.Report(fmt.Errorf("%w: the scene lists no monster %d at %v", item.ErrInvalid, who.Ref, who.At))
		return
	}
	m := &monsters[i]
	if a.Refuse(act.CheckMonster(a.Rules, m)) {
		return
	}
	hp := el.hitCarried(a, m, strength).total(m)
	if hp > 0 && (el != frost || !a.Quirk(quirk.FlatItemHarm)) {
		a.To(m).HurtBy(true, hp, el.damage)
	}
}
