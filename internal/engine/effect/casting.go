package effect

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/internal/formula"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A casting is an effect at one of its steps. Its Act has the hero's view, whoever casts.
type casting struct {
	act.Act
	*Effect
	spell *step

	// outer are the steps whose oneOf has led to this one. They too narrow whom it affects.
	outer []*step

	// victim is the monster that is being struck, or nil for the hero.
	victim *item.Monster
}

func (e *Effect) casting() casting { return casting{Act: e.act, Effect: e, spell: &e.first} }

func (c casting) with(s *step) casting {
	c.spell = s
	return c
}

func (c casting) against(victim *item.Monster) casting {
	c.victim = victim
	return c
}

func (c casting) settings() *rules.Casting { return &c.Rules.Casting }

func (c casting) byHero() bool { return c.cause.Caster == nil }

// caster returns the monster that casts, or nil for the hero. Its square is the one that it has now.
func (c casting) caster() *item.Monster {
	m := c.cause.Caster
	if m != nil && c.casterSeen != c.Upheavals() {
		now := *m
		c.Refresh(&now)
		m.At, c.casterSeen = now.At, c.Upheavals()
	}
	return m
}

// self returns the view from the caster.
func (c casting) self() act.Act { return c.To(c.caster()) }

// secret reports whether the hero uses an item without knowing its kind. A blind hero cannot tell the kind of one
// that has never been seen.
func (c casting) secret() bool {
	return c.item != nil && (!c.Identified(c.cause.About) || c.Is(item.Blind) && !c.item.Common().Known.Look)
}

// discreetly returns the view from the caster, whose events do not give away a kind that is a secret.
func (c casting) discreetly() act.Act {
	if c.secret() {
		return c.self().Because(nil).With(c.item)
	}
	return c.self().With(c.item)
}

// origin returns the caster's square.
func (c casting) origin() item.Point { return c.squareOf(c.caster()) }

func (c casting) casterIs(condition item.Condition) bool {
	return c.conditionsOf(c.cause.Caster).Has(condition)
}

// inside reports whether the hero casts from inside a monster.
func (c casting) inside() bool { return c.byHero() && c.Is(item.Swallowed) }

func (c casting) level() int {
	return act.If(c.byHero(), c.Hero.Level, c.monsterLevel)
}

// The next three describe a creature, which is the hero if it is nil.

func (casting) notices(m *item.Monster) bool { return m == nil || m.Who().Noticed }

func (c casting) squareOf(m *item.Monster) item.Point {
	if m == nil {
		return c.Hero.At
	}
	return m.At
}

func (c casting) conditionsOf(m *item.Monster) item.Conditions {
	if m == nil {
		return c.Hero.Is
	}
	return m.Is
}

// values returns what the words of a formula stand for.
func (c casting) values() formula.Values {
	v := formula.Values{
		Level: c.level(), Skill: c.skill.Rank(), Plus: c.plus, Blessing: c.beatitude.Sign(), HP: c.Hero.HP, MaxHP: c.Hero.MaxHP,
		Dealt: c.dealt,
	}
	if c.victim != nil {
		v.HP, v.MaxHP = c.victim.HP, c.victim.MaxHP
	}
	return v
}

// rollSigned rolls a formula, whose result may be negative. One that is left out gives 0.
func (c casting) rollSigned(f *formula.Formula) int {
	if f == nil {
		return 0
	}
	return f.Roll(c.Dice, c.values())
}

func (c casting) roll(f *formula.Formula) int { return max(c.rollSigned(f), 0) }

// turns rolls how long one of NetHack's conditions lasts. It is 0, which means no limit, only without dice.
func (c casting) turns(f *formula.Formula) int { return act.If(f == nil, 0, max(c.roll(f), 1)) }

// power is the beatitude of the scroll that the effect is as strong as.
func (c casting) power() item.Beatitude { return act.If(c.improved, item.Blessed, c.beatitude) }

// square asks the map. An answer that is no kind of square is an error, and counts as off the map.
func (c casting) square(p item.Point) item.Square {
	if c.terrain == nil {
		c.Report(c.errNoMap())
		return grid.OffMap
	}
	q := c.terrain(p)
	if !grid.Known(q) {
		c.Report(fmt.Errorf("%w: the map has %q at %v", item.ErrAnswer, q, p))
		return grid.OffMap
	}
	return q
}

func (c casting) open(p item.Point) bool { return grid.Open(c.square(p)) }

// inLine reports whether a square is open, and has a clear line from another.
func (c casting) inLine(from, to item.Point) bool {
	return c.open(to) && grid.Clear(c.square, from, to)
}
