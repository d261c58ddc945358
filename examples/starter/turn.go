package main

import (
	"cmp"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// endTurn lets the world move, and goes on for as long as the hero cannot.
func (g *game) endTurn() error {
	for !g.over() {
		if err := g.passTurn(); err != nil {
			return err
		}
		if timers := g.hero().Timers; !timers.Has(item.Paralyzed) && !timers.Has(item.Asleep) {
			break
		}
	}
	return nil
}

// passTurn moves the monsters, and lets one turn of time pass.
func (g *game) passTurn() error {
	if err := g.look(); err != nil {
		return err
	}
	for _, ref := range g.livingMonsters() {
		if err := g.moveMonster(ref); err != nil {
			return err
		}
	}
	for _, c := range g.Creatures {
		c.Timers.Tick(1)
	}
	g.Energy = min(g.Energy+1, maxEnergy)
	return g.Ground.Tick(g.scene, 1)
}

// look works out what the hero sees.
func (g *game) look() error {
	light, err := g.Ground.Light(g.scene)
	g.light = light
	return err
}

// moveMonster lets a monster flee, bite, cast or come closer.
func (g *game) moveMonster(ref item.Ref) error {
	c, hero := g.Creatures[ref], g.hero()
	if g.over() || c.HP <= 0 || c.Timers.Has(item.Asleep) || hero.Timers.Has(item.Invisible) {
		return nil
	}
	switch distance := c.At.Moves(hero.At); {
	case c.Timers.Has(item.Fleeing):
		g.step(c, toward(hero.At, c.At))
	case distance == 1:
		g.say(item.Notice{ID: "game.bite", Word: c.Noun})
		g.wound(item.Who{}, 1) // the zero Who is the hero
	case distance < 5 && c.Spell != "" && rng.OneIn(g.scene.Dice, 2):
		caster := g.describeMonster(ref)
		return spell.InvokeBy(g.scene, &caster, item.Book.Of(c.Spell), hero.At)
	case distance < 6:
		g.step(c, toward(c.At, hero.At))
	}
	return nil
}

// toward returns the step that leads from one square toward another.
func toward(from, to item.Point) item.Point {
	return item.Point{X: cmp.Compare(to.X, from.X), Y: cmp.Compare(to.Y, from.Y)}
}

func (g *game) wound(who item.Who, hp int) (killed bool) {
	c := g.Creatures[who.Ref]
	c.HP -= hp
	if c.HP > 0 {
		return false
	}
	g.say(item.Notice{ID: "game.dies", Who: who})
	return true
}
