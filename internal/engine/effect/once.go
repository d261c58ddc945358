package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// This file has the strikes that happen once, and not for each creature.

func (c casting) alter(r reach) {
	var told telling
	e := act.New[event.Terrain](ids.EffectTerrain)
	e.N, e.Word, e.Change = c.roll(c.spell.dice), string(c.spell.Change), c.spell.Change
	for _, p := range r.squares {
		act.Send(told.once(c.witnessing(r).At(p), e.ID), e)
	}
}

func (c casting) summon(r reach) {
	e := act.New[event.Summon](ids.EffectSummon)
	e.Count = act.If(c.spell.dice == nil, 1, c.roll(c.spell.dice))
	e.N, e.Word, e.Species, e.Mood = e.Count, c.spell.Species, c.spell.Species, c.spell.Mood
	if e.Count > 0 {
		act.Send(c.witnessing(r).At(r.end), e)
	}
}

// witnessing returns the view of a change to the map. The hero notices it unless an unseen monster makes it elsewhere.
func (c casting) witnessing(r reach) act.Act {
	beside := func(p item.Point) bool { return p.Moves(c.Hero.At) <= 1 }
	return c.Noticed(c.notices(c.caster()) || slices.ContainsFunc(r.squares, beside))
}

func (c casting) special(r reach) {
	act.Send(c.self().At(r.end), c.newSpecial(notice.EffectSpecial, r))
}

func (c casting) newSpecial(id notice.ID, r reach) event.Special {
	e := act.New[event.Special](id)
	e.N, e.Word, e.Squares = c.roll(c.spell.dice), c.spell.Name, slices.Clone(r.squares)
	e.Beatitude, e.Confused = c.power(), c.item == nil && c.casterIs(item.Confused)
	for _, m := range c.inOrder(r) {
		if c.suits(m) {
			e.Creatures = append(e.Creatures, whoIs(m))
		}
	}
	return e
}

func whoIs(m *item.Monster) item.Who {
	if m == nil {
		return item.Who{}
	}
	return m.Who()
}

func (l listing) alter() []table.Send {
	return needs(&event.Terrain{Change: l.Change}, ids.EffectTerrain)
}

func (l listing) summon() []table.Send {
	return needs(&event.Summon{Species: l.Species, Mood: l.Mood}, ids.EffectSummon)
}

func (l listing) special() []table.Send {
	return needs(&event.Special{Notice: item.Notice{About: l.about, Word: l.Name}}, notice.EffectSpecial)
}
