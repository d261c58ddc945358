package main

import (
	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
)

// A creature is a monster, or the hero's body.
type creature struct {
	Ref       item.Ref
	Species   string
	At        gruid.Point
	HP, MaxHP int
	Tameness  int
	Status    item.Timers
	Pack      loot.Pack
}

func (c *creature) species() *species                { return speciesNamed(c.Species) }
func (c *creature) is(condition item.Condition) bool { return c.Status.Has(condition) }
func (c *creature) tame() bool                       { return c.Tameness > 0 }
func (c *creature) hostile() bool                    { return !c.is(item.Peaceful) }
func (c *creature) heal(hp int)                      { c.HP = min(c.HP+hp, c.MaxHP) }

func (c *creature) helpless() bool {
	return c.is(item.Asleep) || c.is(item.Paralyzed) || c.is(item.Helpless)
}

// creatures returns the hero and the monsters, in a list that outlasts their deaths.
func (g *game) creatures() []*creature {
	return append([]*creature{&g.Hero.creature}, g.Level.Monsters...)
}

func (g *game) isHero(c *creature) bool { return c == &g.Hero.creature }

func (g *game) creatureAt(p gruid.Point) *creature {
	if p == g.Hero.At {
		return &g.Hero.creature
	}
	return first(g.Level.Monsters, func(m *creature) bool { return m.At == p })
}

// hurt wounds a creature, and reports whether it is dead.
func (g *game) hurt(c *creature, hp int) (dead bool) {
	if c.HP <= 0 {
		return true
	}
	c.HP = max(c.HP-hp, 0)
	delete(c.Status, item.Asleep)
	switch {
	case g.isHero(c):
		g.disturb()
		if c.HP == 0 && g.Fate == playing {
			g.say("You die.")
			g.Fate = died
		}
	case c.HP == 0:
		if g.sees(c.At) {
			g.say("The %s dies.", g.words.Term(c.Species))
		}
		g.remove(c)
		g.Floor.Put(item.Point(c.At), c.Pack...)
		g.closeShop()
		g.gainExperience(c.species().level + 1)
	}
	return c.HP == 0
}
