package effect

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/event"
)

// This file has the strikes that change one of a creature's numbers.

func (c casting) damage() {
	of := cmp.Or(c.spell.DamageType, event.MagicDamage)
	victim, hp := c.To(c.victim), c.Resist(c.conditionsOf(c.victim), c.roll(c.spell.dice), of)
	if hp == 0 {
		victim.TellWord(ids.EffectUnharmed, string(of))
		return
	}
	c.dealt = min(c.dealt+hp, act.MaxFigure)
	e := act.New[event.Damage](ids.EffectDamage)
	e.N, e.Word, e.HP, e.Type, e.ByHero = hp, string(of), hp, of, c.byHero() && c.victim != nil
	if act.Send(victim, e).Killed {
		victim.Died()
	}
}

func (c casting) mend() {
	if hp := c.roll(c.spell.dice); hp > 0 {
		c.To(c.victim).Heal(ids.EffectHeal, hp)
	}
}

func (c casting) adjust() {
	if by := c.rollSigned(c.spell.dice); by != 0 {
		e := act.New[event.Adjust](ids.EffectAdjust)
		e.N, e.Word, e.Stat, e.By = by, string(c.spell.Stat), c.spell.Stat, by
		act.Send(c.To(c.victim), e)
	}
}

func (l listing) damage() []table.Send {
	return needs(&event.Damage{Type: cmp.Or(l.DamageType, event.MagicDamage)}, ids.EffectDamage)
}

func (l listing) adjust() []table.Send { return needs(&event.Adjust{Stat: l.Stat}, ids.EffectAdjust) }
