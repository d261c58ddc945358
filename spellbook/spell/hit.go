package spell

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Hit lets a beam, a ray or chain lightning reach one creature. That is the monster, or the hero if the
// monster is nil. Most games leave this to [Walk]. Call it if your game follows spells over the map in
// its own way.
//
// A ray first rolls to hit. Good armor makes that harder, and the hero's skill and dexterity make it
// easier. A creature that is [item.Reflecting] turns a ray back. A beam has no such roll, except for a
// bolt of force. Then the spell's [rules.Strike] takes effect. A monster can often resist part or all of
// it with a saving throw. Most strikes anger a monster. Each one that chain lightning hurts costs the
// hero a point of energy.
//
// The outcome is [notice.SpellHits], [notice.SpellMisses], [notice.SpellShielded] for a monster that is
// immune, or [notice.SpellReflect]. Hit returns [item.ErrInvalid] for a spell that reaches no creature,
// such as dig. A fireball is one of those, since it explodes instead.
func Hit(s *item.Scene, kind item.Kind, m *item.Monster) (outcome notice.ID, err error) {
	err = act.Alone(s, func(a act.Act) {
		c, ok := find(a, kind)
		switch {
		case !ok:
		case !c.travels() || c.strike().monster == nil:
			a.Report(fmt.Errorf("%w: the spell %q reaches no creature", item.ErrInvalid, kind))
		case m == nil:
			outcome = c.reachHero()
		default:
			outcome = c.reach(a.Copy(m))
		}
	})
	return outcome, err
}

// travels reports whether the spell crosses the map.
func (c casting) travels() bool {
	return c.isRay() || c.spell.Family == rules.FamilyBeam || c.spell.Family == rules.FamilyChain
}

func (c casting) reachHero() notice.ID {
	if !c.isRay() {
		c.strike().hero(c, onPurpose)
		return notice.SpellHits
	}
	if turned := c.turnAway(c.Act, c.Hero.Is, c.Hero.AC, 0); turned != "" {
		return turned
	}
	c.strike().hero(c, rebounding)
	return notice.SpellHits
}

func (c casting) reach(m *item.Monster) notice.ID {
	if c.isRay() {
		if c.Quirk(quirk.EarlyAnger) && c.spell.Strike != rules.StrikeHeal {
			c.To(m).Sway(ids.FireAnger)
		}
		if turned := c.turnAway(c.To(m), m.Is, m.AC, c.edge()); turned != "" {
			return turned
		}
	}
	return c.land(m)
}

// land lets the strike take effect on a monster.
func (c casting) land(m *item.Monster) notice.ID {
	impact := c.strike().monster(c, m)
	calm := c.isRay() && (c.spell.Strike == rules.StrikeSleep || c.Quirk(quirk.EarlyAnger))
	if impact != ignored && !calm && !c.To(m).Dead() {
		c.To(m).Sway(ids.FireAnger)
	}
	switch impact {
	case dodged:
		return notice.SpellMisses
	case immune:
		return notice.SpellShielded
	}
	if c.spell.Family == rules.FamilyChain {
		c.Spend(ids.SpellEnergy, 1)
	}
	return notice.SpellHits
}

// turnAway tells and returns what keeps a ray from a creature, if anything.
func (c casting) turnAway(victim act.Act, is item.Conditions, ac, edge int) notice.ID {
	switch {
	case !c.rollToHit(ac, edge):
		return victim.Tell(notice.SpellMisses)
	case is.Has(item.Reflecting):
		return victim.Tell(notice.SpellReflect)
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
	edge := [...]int{-4, 0, 2, 3}[c.skill().Rank()]
	switch dex := c.Hero.Dex; {
	case dex == 0: // the game does not keep it
	case dex < 8:
		edge -= 4 - max(dex, 2)/2
	case dex > 14:
		edge += dex - 14
	}
	return edge
}
