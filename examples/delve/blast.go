package main

// This file keeps the player from setting off a blast on the hero by mistake.

import (
	"cmp"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/scroll"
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
		g.check(g.run.Resume())
		g.paused()
	}
}

// endangers reports whether the answer to a prompt puts the hero in a blast.
func (g *game) endangers(prompt item.Prompt) bool {
	if p, ok := prompt.(*event.PickPoint); ok && p.ID == notice.AskFireCenter {
		// With no square, or one that will not do, the scroll goes off on its reader.
		at := gruid.Point(*cmp.Or(p.Point, &p.At))
		return at.In(around(g.Hero.At)) || g.distance(at) >= p.RangeSquared || !g.fits(notice.QueryCenter, at)
	}
	return false
}

// flares reports whether the hero knows an item for a scroll of fire, and not for one that can be aimed.
func (g *game) flares(it item.Item) bool {
	thing, state := g.thing(it), it.Common()
	aimed := state.Known.Beatitude && state.Beatitude == item.Blessed && g.scene.Rules.Fire.AimedFactor > 0
	return thing.Class.Of(thing.Kind) == item.Scroll.Of(scroll.Fire) && !aimed && !g.Hero.is(item.Confused)
}
