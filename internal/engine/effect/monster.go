package effect

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file is what each of NetHack's strikes does to a monster.

// boost adds the bonus for a clever caster to an amount of damage.
func (c casting) boost(hp int) int {
	if !c.settings().IntBonus {
		return hp
	}
	old, wits := c.Quirk(quirk.OldBoost), c.Hero.Int
	if m := c.cause.Caster; m != nil {
		wits = m.Int
	}
	switch level := c.level(); {
	case wits == 0: // the game does not keep it
	case wits <= 9:
		hp -= 3
	case wits <= 13 || level < 5:
	case wits <= 18:
		hp++
	case wits <= 24 || level < 14 || old:
		hp += 2
	default:
		hp += 3
	}
	return max(hp, act.If(old, 0, 1))
}

func (c casting) double(hp int) int { return act.If(c.casterIs(item.DoubleSpell), 2*hp, hp) }

// saves makes a monster's saving throw, which is harder against a caster of a high level.
func (c casting) saves(m *item.Monster) bool {
	saved := shared.Saves(c.Act, m, c.level())
	if saved {
		c.To(m).Tell(act.If(c.spell.Strike == rules.StrikeForce, ids.SpellResistsForce, ids.SpellResists))
	}
	return saved
}

func (c casting) shield(m *item.Monster) impact {
	c.To(m).Tell(notice.SpellShielded)
	return immune
}

func (c casting) wound() int { return c.boost(c.double(c.roll(c.spell.dice))) }

// deal is how a beam does damage. It reports whether the monster has saved.
func (c casting) deal(m *item.Monster, wound int) (saved bool) {
	saved = c.saves(m)
	c.hurt(act.If(saved, shared.Half(wound), wound))
	return saved
}

// inflict is how a ray does damage.
func (c casting) inflict(m *item.Monster, hp int) impact {
	if hp = c.double(hp); hp > 0 && c.saves(m) {
		hp /= 2
	}
	c.hurt(hp)
	return struck
}

func (c casting) batter(m *item.Monster) impact {
	switch {
	case m.Is.Has(item.MagicResistant):
		return c.shield(m)
	case c.settings().RollsToHit && rng.Die(c.Dice, 20)-10 >= m.AC:
		c.To(m).Tell(notice.SpellMisses)
		return dodged
	}
	c.deal(m, c.wound())
	return struck
}

func (c casting) pierce(m *item.Monster) impact {
	if m.Is.Has(item.MagicResistant) {
		return c.shield(m)
	}
	return c.inflict(m, c.boost(c.roll(c.spell.dice)))
}

// sear is fire or cold.
func (c casting) sear(m *item.Monster) impact {
	shield, weakness := c.resistances()
	if m.Is.Has(shield) {
		return c.shield(m)
	}
	rolled, extra := c.roll(c.spell.dice), 0
	if c.settings().OpposedElements && m.Is.Has(weakness) && c.spell.dice != nil {
		extra = rng.Roll(c.Dice, c.spell.dice.Count(c.values()), 3)
	}
	if c.settings().ReachesPacks && rng.OneIn(c.Dice, 3) {
		c.reachPack(m, c.boost(rolled))
	}
	return c.inflict(m, act.If(c.Quirk(quirk.ColdBoostLast), c.boost(rolled+extra), c.boost(rolled)+extra))
}

func (c casting) shock(m *item.Monster) impact {
	hp := c.boost(c.roll(c.spell.dice))
	if c.settings().ReachesPacks && rng.OneIn(c.Dice, 3) {
		c.reachPack(m, hp)
	}
	if m.Is.Has(item.ShockResistant) {
		return c.shield(m)
	}
	return c.inflict(m, hp)
}

func (c casting) lull(m *item.Monster) impact {
	const longest = 127
	switch turns := c.turns(c.spell.dice); {
	case m.Is.Has(item.SleepResistant):
		return c.shield(m)
	case !c.saves(m) && !m.Is.Has(item.Helpless):
		c.To(m).Afflict(notice.Sleep, act.If(c.settings().ShortSleep, min(turns, longest), turns))
	}
	return struck
}

func (c casting) heal(m *item.Monster) impact {
	c.To(m).Heal(ids.Heal, c.roll(c.spell.dice))
	peaceful, ended := m.Is.Has(item.Peaceful), c.conditions()
	if c.Quirk(quirk.HealingClearsMonsters) && !ended.Has(item.Blind) {
		ended = append(ended, item.Blind)
	}
	c.heals(ended...)
	switch {
	case !peaceful || !c.byHero():
	case c.settings().Caster(c.Hero.Role).Merciful || c.Hero.Alignment == item.Lawful:
		c.Adjust(ids.ScrollAlignment, +1)
	case c.Hero.Alignment == item.Chaotic:
		c.Adjust(ids.ScrollAlignment, -1)
	}
	return ignored
}

func (c casting) drain(m *item.Monster) impact {
	wound := c.wound()
	if m.Is.Has(item.DrainResistant) {
		return c.shield(m)
	}
	if !c.deal(m, wound) {
		affect(c.To(m), ids.SpellDrain, wound)
	}
	return struck
}

func (c casting) turn(m *item.Monster) impact {
	c.reachPack(m, 0)
	if !m.Is.Has(item.Undead) {
		return ignored
	}
	if !c.deal(m, c.wound()) {
		c.To(m).Afflict(ids.ScrollScare, 0)
	}
	return struck
}

func (c casting) slay(m *item.Monster) impact {
	if deathless(m.Is, incoming) {
		return c.shield(m)
	}
	return kill(c.To(m), ids.SpellKills)
}

func kill(victim act.Act, id notice.ID) impact {
	act.Send(victim, act.New[event.Kill](id))
	victim.Died()
	return struck
}

func (c casting) slow(m *item.Monster) impact { return c.unlessSaved(m, ids.StatusSlowed) }

func (c casting) cancel(m *item.Monster) impact { return c.unlessSaved(m, ids.StatusCancelled) }

func (c casting) unlessSaved(m *item.Monster, status notice.ID) impact {
	if !c.saves(m) {
		c.To(m).Afflict(status, c.turns(c.spell.dice))
	}
	return struck
}

func (c casting) polymorph(m *item.Monster) impact {
	switch {
	case m.Is.Has(item.MagicResistant):
		return c.shield(m)
	case c.saves(m):
	case c.settings().PolymorphKills && !m.Is.Has(item.Shapechanger) && rng.OneIn(c.Dice, 25):
		kill(c.To(m), ids.SpellKillsShock)
	default:
		affect(c.To(m), ids.SpellPolymorph, 0)
	}
	return struck
}

func (c casting) banish(m *item.Monster) impact {
	c.To(m).Teleport(notice.Teleport)
	return struck
}

func (c casting) knock(m *item.Monster) impact {
	if c.Quirk(quirk.KnockSparesMonsters) {
		return ignored
	}
	if m.Is.Has(item.Small) {
		affect(c.To(m), ids.SpellPush, rng.Die(c.Dice, 2))
	}
	return struck
}

func (casting) passBy(*item.Monster) impact { return ignored }
