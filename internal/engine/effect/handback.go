package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// This file has the events that a game without a map hands back to package fire. With a map, the library
// does that itself.

// Detonate sets off an explosion on the act's square. If the scene has no map, that is the host's to do.
func Detonate(a act.Act, e event.Explode) {
	if a.Square == nil {
		act.Send(a, e)
		return
	}
	if table.Find(e.ID).Speech != table.Wordless {
		a.TellCount(e.ID, e.N)
	}
	a.Stamp(&e.Notice)
	a.Report(blaze.Explode(a.Scene, &e))
}

func (c casting) explode(id notice.ID, at item.Point, strength int) {
	e := act.New[event.Explode](id)
	e.Damage, e.Type = min(strength, blaze.MaxStrength), c.element()
	e.N, e.Blameless = e.Damage, !c.byHero()
	Detonate(c.At(at), e)
}

// reachPack lets the spell into the belongings of a creature, which is the hero if it is nil.
func (c casting) reachPack(m *item.Monster, strength int) {
	victim := c.To(m)
	e := act.New[event.Belongings](ids.SpellPack)
	e.Strike, e.Strength, e.Blameless = c.spell.Strike, min(strength, blaze.MaxStrength), !c.byHero()
	switch {
	case c.Square == nil || !elemental(e.Strike):
		act.Send(victim, e)
	case m == nil || c.Same(m, c.MonsterOn(m.At)): // the pack of a monster that the scene does not list is out of reach
		victim.Stamp(&e.Notice)
		c.Report(blaze.HitPack(c.Scene, &e))
	}
}

// WithMap turns a list of events into that of a scene with a map, where the library carries some out itself.
func WithMap(sends []table.Send) []table.Send {
	// A scroll's blasts are of several elements.
	if slices.ContainsFunc(sends, func(send table.Send) bool { return send.Event.Note().ID == ids.ScrollBlast }) {
		sends = slices.Concat(sends, blaze.Sends(), table.Needs(ids.ColdTerrain, ids.ColdCaught),
			table.May(ids.ColdSlow, ids.ColdShatters, ids.ShockExplodes, ids.ShockCrumbles))
	}
	return slices.DeleteFunc(sends, func(send table.Send) bool {
		switch e := send.Event.(type) {
		case *event.Zap, *event.Explode, *event.Fits:
			return true
		case *event.Belongings:
			return e.ID == ids.SpellPack && elemental(e.Strike)
		}
		return false
	})
}

func elemental(strike rules.Strike) bool {
	return strike == rules.StrikeFire || strike == rules.StrikeCold || strike == rules.StrikeShock
}
