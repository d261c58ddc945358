package blaze

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// shielded reports whether a creature on a square, who has those conditions, is safe from the blast
// itself.
func (e *explosion) shielded(at item.Point, is item.Conditions) bool {
	if is.Has(e.element.shield) {
		return true
	}
	if at != e.Hero.At || !e.Quirk(quirk.SharedShield) {
		return false
	}
	m := e.monsterAt(at)
	return e.Is(e.element.shield) || m != nil && m.Is.Has(e.element.shield)
}

func (e *explosion) hitMonster(m *item.Monster) {
	victim := e.To(m)
	if e.element.thermal() {
		victim.Sway(e.element.caught)
	}
	burnt := e.element.hitCarried(e.Act, m, e.Strength)

	hp := burnt.paper + burnt.other
	if e.shielded(m.At, m.Is) {
		healing := e.Strength
		if e.Quirk(quirk.FlatItemHarm) {
			hp, healing = burnt.other, healing+burnt.paper
		}
		if m.Is.Has(item.FireSlows) && e.element.thermal() {
			victim.Afflict(e.element.slow, 0)
		}
		if m.Is.Has(item.FireHeals) && e.element == flame {
			victim.Heal(ids.FireHeal, healing)
		}
	} else {
		hp += e.wound(m)
	}
	if hp > 0 {
		victim.HurtBy(e.ByHero, m.Is, hp, e.element.damage)
	}
	if e.ByHero {
		victim.Sway(ids.FireAnger)
	}
}

// wound returns what the blast itself does to a monster that is not shielded.
func (e *explosion) wound(m *item.Monster) int {
	hp := e.Strength
	if shared.Saves(e.Act, m, e.power()) {
		e.To(m).Tell(ids.FireResists)
		hp = act.If(e.Quirk(quirk.HalfRoundsDown), hp/2, shared.Half(hp))
	}
	if e.grapples(m) {
		hp *= 2
	}
	if e.Rules.Casting.OpposedElements && m.Is.Has(e.element.weakness) {
		hp *= 2
	}
	return hp
}

// power is what a monster's saving throw is up against.
func (e *explosion) power() int {
	switch e.origin {
	case "":
		return shared.ScrollPower
	case event.FromSelf:
		return 12
	}
	if e.caster != nil {
		return min(max(e.caster.Level, 0), act.MaxFigure)
	}
	return e.Hero.Level
}

func (e *explosion) grapples(m *item.Monster) bool {
	if e.Quirk(quirk.StuckTakesDouble) {
		return m.Is.Has(item.Holding) || m.Is.Has(item.Held) || m.At == e.Hero.At && e.Is(item.Swallowed)
	}
	return m.Is.Has(item.Holding) && e.covers(e.Hero.At)
}

func (e *explosion) hitHero() {
	e.element.hitPack(e.Act, e.Strength)
	share := e.Strength
	if e.origin == event.FromSelf {
		share /= max(e.Rules.Casting.Caster(e.Hero.Role).OwnBlast, 1)
	}
	if e.Is(item.FireHeals) && e.element == flame {
		e.Heal(ids.FireHeal, share)
	}
	if share > 0 && !e.shielded(e.Hero.At, e.Hero.Is) {
		e.Hurt(act.If(e.holdsVictim(), 2, 1)*share, e.element.damage)
	}
	e.Abuse(event.Str)
}

// holdsVictim reports whether the hero is reaching into the blast to hold a monster.
func (e *explosion) holdsVictim() bool {
	for i := range 9 {
		if m := e.monsterAt(e.square(i)); m != nil && m.Is.Has(item.Held) {
			return !e.Quirk(quirk.StuckTakesDouble)
		}
	}
	return false
}
