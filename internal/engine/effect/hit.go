package effect

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Hit lets the first step of a book's spell reach one creature, as spell.Hit does.
func Hit(a act.Act, kind item.Kind, m *item.Monster) notice.ID {
	e := readZap(a, &event.Zap{Notice: item.Notice{About: item.Book.Of(kind)}}, a.Square)
	if e == nil {
		return ""
	}
	c := e.casting()
	if strike := c.spell.strike; len(c.spell.oneOf) > 0 || strike.monster == nil && strike.each == nil {
		a.Report(fmt.Errorf("%w: the spell %q strikes no single creature", item.ErrInvalid, kind))
		return ""
	}
	if a.Square == nil && (c.spell.Strike == rules.StrikePush || c.spell.needsMap()) {
		a.Report(e.errNoMap())
		return ""
	}
	if m != nil {
		m = a.Copy(m)
	}
	return c.reach(m, act.If(c.isRay(), incoming, onPurpose))
}

// reach lets a beam, a ray or a chain reach a creature, which is the hero if it is nil.
func (c casting) reach(m *item.Monster, how approach) notice.ID {
	if c.isRay() {
		if m != nil && c.angers() && c.Quirk(quirk.EarlyAnger) && c.spell.Strike != rules.StrikeHeal {
			c.To(m).Sway(ids.FireAnger)
		}
		if turned := c.turnAway(m); turned != "" {
			return turned
		}
	}
	return c.land(m, how)
}

// angers reports whether the hero strikes with one of NetHack's strikes, which monsters resent.
func (c casting) angers() bool { return c.byHero() && c.spell.strike.monster != nil }

// land lets the strike take effect on a creature, unless it is one that happens once.
func (c casting) land(m *item.Monster, how approach) notice.ID {
	switch c, strike := c.against(m), c.spell.strike; {
	case strike.once != nil, len(c.spell.oneOf) > 0, !c.affects(m):
	case strike.each != nil:
		strike.each(c)
	case m == nil:
		strike.hero(c, how)
	case strike.monster != nil:
		return c.landOn(m)
	}
	return notice.SpellHits
}

func (c casting) landOn(m *item.Monster) notice.ID {
	impact := c.spell.strike.monster(c, m)
	calm := c.isRay() && (c.spell.Strike == rules.StrikeSleep || c.Quirk(quirk.EarlyAnger))
	if impact != ignored && !calm && c.angers() {
		c.To(m).Sway(ids.FireAnger)
	}
	switch impact {
	case dodged:
		return notice.SpellMisses
	case immune:
		return notice.SpellShielded
	}
	hurt := impact == struck && c.spell.strike.wounds
	if hurt && c.spell.Family == rules.FamilyChain && c.byHero() && c.settings().ChainCostsEnergy {
		c.Spend(ids.SpellEnergy, 1)
	}
	return notice.SpellHits
}

// turnAway tells and returns what keeps a ray from a creature, if anything.
func (c casting) turnAway(m *item.Monster) notice.ID {
	ac, edge := c.Hero.AC, 0
	if m != nil {
		ac, edge = m.AC, act.If(c.byHero(), c.edge(), 0)
	}
	switch {
	case c.settings().RollsToHit && !c.rollToHit(ac, edge):
		return c.To(m).Tell(notice.SpellMisses)
	case c.conditionsOf(m).Has(item.Reflecting):
		return c.To(m).Tell(ids.SpellReflect)
	}
	return ""
}

func (c casting) rollToHit(ac, edge int) bool {
	const bound = 1000 // keeps an absurd armor class from overflowing
	ac = min(max(ac, -bound), bound)
	roll := rng.Draw(c.Dice, 20)
	if roll == 0 {
		return rng.Die(c.Dice, 10) < ac+edge
	}
	if ac < 0 {
		ac = -rng.Die(c.Dice, -ac)
	}
	return 3-roll < ac+edge
}

// edge is what the hero's skill and dexterity add to the roll to hit a monster.
func (c casting) edge() int {
	edge := [...]int{-4, 0, 2, 3}[c.skill.Rank()]
	switch dex := c.Hero.Dex; {
	case dex == 0: // the game does not keep it
	case dex < 8:
		edge -= 4 - max(dex, 2)/2
	case dex > 14:
		edge += dex - 14
	}
	return edge
}
