package main

// This file keeps the player from setting off a blast on the hero by mistake.

import (
	"cmp"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

const blastWarning = "The blast may catch you. Go ahead?"

// answered resumes the turn. For an aim that endangers the hero it asks first, and on a no goes
// back to the aiming.
func (g *game) answered() {
	switch d := g.dialog; {
	case d.warns != nil && !d.sure:
		g.dialog = d.warns
	case d.warns == nil && g.endangers(g.run.Prompt()):
		warning := &dialog{title: g.tr(blastWarning), warns: d, cancel: func() {}}
		warning.confirm = func(yes bool) { warning.sure = yes }
		g.dialog = warning
	default:
		g.resume()
	}
}

// endangers reports whether the answer to a prompt puts the hero in a blast.
func (g *game) endangers(prompt item.Prompt) bool {
	here := item.Point(g.Hero.At)
	switch p := prompt.(type) {
	case *event.PickPoint:
		at := *cmp.Or(p.Point, &here)
		if p.ID == notice.AskBurst { // Its explosions scatter by a square.
			return p.Point != nil && at.Moves(here) <= 2
		}
		// With no square, or one that will not do, a scroll of fire goes off on its reader.
		fit := inRange(p, at) && g.Level.at(gruid.Point(at)).open() && g.sees(gruid.Point(at))
		return p.ID == notice.AskFireCenter && (!fit || at.Moves(here) <= 1)
	case *event.PickDirection:
		way := gruid.Point(*cmp.Or(p.Direction, new(item.Point(g.Hero.Facing))))
		if way == (gruid.Point{}) {
			return p.Direction == nil || g.scene.Rules.Books.Find(p.About.Kind).School == item.Attack
		}
		// A fireball explodes on the first creature, or just before the first wall.
		next := g.Hero.At.Add(way)
		return p.About.Kind == spellbook.Fireball && (!g.vacant(next) || !g.Level.at(next.Add(way)).open())
	}
	return false
}

// flares reports whether the hero knows an item for a scroll of fire, and not for one that can be aimed.
func (g *game) flares(it item.Item) bool {
	thing, state := g.thing(it), it.Common()
	aimed := state.Known.Beatitude && state.Beatitude == item.Blessed && g.scene.Rules.Fire.AimedFactor > 0
	return thing.Class.Of(thing.Kind) == item.Scroll.Of(scroll.Fire) && !aimed && !g.Hero.is(item.Confused)
}

func inRange(p *event.PickPoint, at item.Point) bool {
	return (p.RangeSquared == 0 || at.DistanceSquared(p.At) < p.RangeSquared) && (p.MaxMoves == 0 || at.Moves(p.At) <= p.MaxMoves)
}
