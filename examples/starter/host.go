package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// handle is the host. It shows each event, and then carries it out or answers it.
func (g *game) handle(e item.Event) {
	if text := g.words.Text(g.scene, e); text != "" {
		g.out.Println(text)
	}
	who := g.Creatures[e.Note().Who.Ref]
	switch e := e.(type) {
	case *event.Damage:
		who.HP -= e.HP
		if e.Killed = who.HP <= 0; e.Killed {
			g.handle(&item.Notice{ID: "game.dies", Who: e.Who})
		}
	case *event.Afflict, *event.Cure:
		who.Timers.Apply(e)
	case *event.Teleport:
		if e.To == event.ChosenSquare {
			g.place(who, e.At)
		} else {
			g.place(who, g.randomSquare(g.scene.Dice)) // this game has no other level to go to
		}
	case *event.Lose:
		g.pack.Sweep()
		for at, pile := range g.Floor {
			pile.Sweep()
			g.Floor[at] = pile
		}
	case *event.Energy:
		g.Energy = e.Energy
	case *event.Zap:
		g.check(spell.Walk(g.scene, e, func(p item.Point) spell.Square { return g.Cave[p] }))
	case *event.Sway: // every monster here is hostile already
		delete(who.Timers, item.Asleep)
	case *event.Reveal:
		for p := range g.Cave {
			g.Known[p] = true
		}
	case *event.Special: // the rune of mending; with more of your own, switch on e.About.Kind
		who.HP, e.Obvious = min(who.HP+8, maxHP), true
	case *event.Fits:
		e.OK = g.free(e.At)
	case *event.PickDirection:
		step := directions[g.read()] // any other word aims at the hero
		e.Direction = &step
	case *event.PickPoint:
		step := directions[g.read()]
		e.Point = &item.Point{X: e.At.X + 2*step.X, Y: e.At.Y + 2*step.Y}
	}
}
