package fire

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// shielded reports whether a creature on a square, who has those conditions, is safe from the blast
// itself.
func (e *explosion) shielded(at item.Point, is item.Conditions) bool {
	if is.Has(item.FireResistant) {
		return true
	}
	if at != e.Hero.At || !e.Quirk(quirk.SharedShield) {
		return false
	}
	m := e.monsterAt(at)
	return e.Is(item.FireResistant) || m != nil && m.Is.Has(item.FireResistant)
}

func (e *explosion) hitMonster(m *item.Monster) {
	victim := e.To(m)
	victim.Sway(notice.FireCaught)
	burnt := burnCarried(e.Act, m, e.Strength)

	hp := burnt.paper + burnt.other
	if e.shielded(m.At, m.Is) {
		healing := e.Strength
		if e.Quirk(quirk.FlatItemHarm) {
			hp, healing = burnt.other, healing+burnt.paper
		}
		if m.Is.Has(item.FireSlows) {
			victim.Afflict(notice.FireSlow, 0)
		}
		if m.Is.Has(item.FireHeals) {
			victim.Heal(notice.FireHeal, healing)
		}
	} else {
		hp += e.wound(m)
	}
	if hp > 0 {
		victim.HurtBy(e.ByHero, hp, event.FireDamage)
	}
	if e.ByHero {
		victim.Sway(notice.FireAnger)
	}
}

// wound returns what the blast itself does to a monster that is not shielded.
func (e *explosion) wound(m *item.Monster) int {
	hp := e.Strength
	if shared.Resists(e.Act, m) {
		e.To(m).Tell(notice.FireResists)
		hp = act.If(e.Quirk(quirk.HalfRoundsDown), hp/2, shared.Half(hp))
	}
	if e.grapples(m) {
		hp *= 2
	}
	if m.Is.Has(item.ColdResistant) {
		hp *= 2
	}
	return hp
}

func (e *explosion) grapples(m *item.Monster) bool {
	if e.Quirk(quirk.StuckTakesDouble) {
		return m.Is.Has(item.Holding) || m.Is.Has(item.Held) || m.At == e.Hero.At && e.Is(item.Swallowed)
	}
	return m.Is.Has(item.Holding) && e.covers(e.Hero.At)
}

func (e *explosion) hitHero() {
	burnPack(e.Act, e.Strength)
	if e.Is(item.FireHeals) {
		e.Heal(notice.FireHeal, e.Strength)
	}
	if e.Strength > 0 && !e.shielded(e.Hero.At, e.Hero.Is) {
		e.Hurt(act.If(e.holdsVictim(), 2, 1)*e.Strength, event.FireDamage)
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
