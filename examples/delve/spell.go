package main

import (
	"cmp"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// cast shows the menu of spells, and casts one. The hero then rises in its school if that is due.
func (g *game) cast() {
	spells, err := spell.Menu(g.scene)
	if g.check(err); len(spells) == 0 {
		g.say("You know no spells.")
		return
	}
	var rows []row
	for _, s := range spells {
		terms := g.tr("%2d energy  %3d%% to work", s.Cost, s.Chance)
		if s.Forgotten {
			terms = g.tr("forgotten")
		}
		rows = append(rows, row{key: s.Letter, text: pad(g.words.Kind(item.Book.Of(s.Kind)), 20) + pad(g.words.School(s.School), 14) + terms})
	}
	if i := g.choose(g.tr("Cast which spell?"), rows); i >= 0 && g.spend(spell.Cast(g.scene, spells[i].Kind)).Time {
		_, err := spell.Rise(g.scene, spells[i].School)
		g.check(err)
	}
}

// onSpell carries out the events that only spells send.
func (g *game) onSpell(e item.Event) (handled bool) {
	switch h := &g.Hero; e := e.(type) {
	case *event.Trail:
		g.flashes[gruid.Point(e.At)] = cell(rayStrokes[e.Direction.Y+1][e.Direction.X+1], "bright cyan")
	case *event.Affect:
		e.Killed = g.affect(g.who(e), e)
	case *event.Belongings:
		g.bewitch(e)
	case *event.Protect:
		h.Protection, h.Fading = h.Protection+e.By, e.Turns
	case *event.Advance:
		h.Skills[e.School], h.Slots = e.Skill, h.Slots-e.Slots
	default:
		return false
	}
	return true
}

// rayStrokes draw a spell by its direction.
var rayStrokes = [3][3]rune{{'\\', '|', '/'}, {'-', '*', '-'}, {'/', '|', '\\'}}

func (g *game) affect(c *creature, e *event.Affect) (dead bool) {
	switch h := &g.Hero; e.Effect {
	case event.Restore:
		h.Stats[e.Attribute] = birthStats[e.Attribute]
	case event.Push:
		step := c.At.Sub(h.At).Div(item.Point(c.At).Moves(item.Point(h.At)))
		for range e.By {
			g.walk(c, c.At.Add(step))
		}
	case event.Polymorph: // never the hero, who is unchanging
		c.Species = cmp.Or(g.randomSpecies(), c.Species)
		g.closeShop()
	case event.LoseLevel: // never the hero, who resists draining
		c.MaxHP -= min(e.By, c.MaxHP)
		return g.hurt(c, e.By)
	}
	return false
}

// bewitch does to items what the library leaves to the game, which has no boxes, corpses or stones.
func (g *game) bewitch(e *event.Belongings) {
	items := g.who(e).Pack
	if e.Where == item.Floor {
		items = g.Floor.At(e.At)
	}
	for _, it := range items {
		switch paper, fades := it.(item.Cancellable); {
		case isPrize(it) || it.Common().Unpaid:
		case e.Strike == rules.StrikeCancel && fades:
			e.Affected = g.check(paper.Cancel(g.scene))
		case e.Strike == rules.StrikePolymorph: // It and teleport reach only the floor.
			e.Affected = g.Floor.Take(it)
			g.Floor.Put(e.At, g.newItem(it.Type().Class))
		case e.Strike == rules.StrikeTeleport:
			e.Affected = true
			g.Floor.Put(item.Point(g.randomSpot()), it)
		}
	}
}
