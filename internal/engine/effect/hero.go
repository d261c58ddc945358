package effect

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/formula"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// This file is what each of NetHack's strikes does to the hero.

// ownDice returns the dice of a strike on the hero.
func (c casting) ownDice(how approach) *formula.Formula {
	return act.If(how == onPurpose && c.spell.selfDice != nil, c.spell.selfDice, c.spell.dice)
}

// shielded tells and reports whether the hero is immune.
func (c casting) shielded(immune bool) bool {
	if immune {
		c.Tell(notice.SpellShielded)
	}
	return immune
}

// dampen returns the hero's share of the damage of a ray.
func (c casting) dampen(hp int) int {
	return act.If(c.Is(item.HalfSpell) && !c.Quirk(quirk.OwnRayWhole), shared.Half(hp), hp)
}

func (c casting) batterHero(how approach) {
	if !c.shielded(c.Is(item.MagicResistant)) {
		c.Abuse(event.Str)
		c.hurt(shared.Soften(c.Act, c.roll(c.ownDice(how))))
	}
}

func (c casting) pierceHero(how approach) {
	switch {
	case c.shielded(c.Is(item.MagicResistant)):
	case how == onPurpose:
		c.hurt(c.roll(c.ownDice(how)))
	default:
		c.Abuse(event.Str)
		c.hurt(c.dampen(c.roll(c.ownDice(how))))
	}
}

// searHero is fire, cold or lightning.
func (c casting) searHero(how approach) {
	shield, _ := c.resistances()
	hp := c.roll(c.ownDice(how))
	safe := c.shielded(c.Is(shield))
	if c.settings().ReachesPacks && (how == onPurpose || rng.OneIn(c.Dice, 3)) {
		c.reachPack(nil, hp)
	}
	if !safe {
		c.hurt(act.If(how == onPurpose, shared.Soften(c.Act, hp), c.dampen(hp)))
	}
}

func (c casting) explodeOnHero(how approach) {
	c.explode(ids.SpellExplodeSelf, c.Hero.At, c.roll(c.ownDice(how)))
}

func (c casting) lullHero(how approach) {
	if !c.shielded(c.Is(item.SleepResistant)) {
		c.Afflict(notice.Sleep, c.turns(c.ownDice(how)))
	}
}

func (c casting) healHero(how approach) {
	c.Heal(ids.Heal, c.roll(c.ownDice(how)))
	c.heals(c.conditions()...)
}

func (c casting) drainHero(approach) {
	if !c.Is(item.DrainResistant) {
		affect(c.Act, ids.SpellDrain, 0)
	}
}

func (c casting) turnHero(approach) {
	c.reachPack(nil, 0)
	if c.Is(item.Undead) {
		c.Afflict(ids.Stun, rng.Die(c.Dice, 30))
	} else {
		c.Tell(ids.SpellDread)
	}
}

func (c casting) slayHero(how approach) {
	if !c.shielded(deathless(c.Hero.Is, how)) {
		act.Send(c.Act, act.New[event.Die](ids.SpellKillsHero))
		c.Died()
	}
}

func (c casting) slowHero(approach) {
	switch {
	case c.spell.dice != nil || !c.byHero():
		c.Afflict(ids.StatusSlowed, c.turns(c.spell.dice))
	case c.Is(item.Fast) || c.Is(item.Hasted):
		c.Cure(ids.CureFast)
		c.Abuse(event.Dex)
	}
}

func (c casting) polymorphHero(approach) {
	if !c.Is(item.Unchanging) {
		affect(c.Act, ids.SpellPolymorph, 0)
	}
}

func (c casting) banishHero(approach) { shared.Teleport(c.Act) }

func (c casting) cancelHero(approach) {
	c.reachPack(nil, 0)
	if c.Is(item.Polymorphed) && !c.Is(item.Unchanging) {
		c.Cure(ids.ScrollRevert)
	}
}

func (c casting) knockHero(how approach) {
	if c.Is(item.Punished) && !c.Quirk(quirk.NoSelfLocks) {
		c.Cure(ids.ScrollUnchain)
	}
	c.lockHero(how)
}

func (c casting) lockHero(approach) {
	if !c.Quirk(quirk.NoSelfLocks) {
		c.reachPack(nil, 0)
	}
}

// softenHero turns stone to flesh.
func (c casting) softenHero(approach) {
	c.heals(item.Stoned)
	c.reachPack(nil, 0)
}

func (casting) spareHero(approach) {}
