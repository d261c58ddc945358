package spell

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/item"
	_ "github.com/inkwick/inkwick/scroll" // for the family "scroll"
)

// Invoke gives the effect of a book's [rules.Spell], as a shrine might. The hero need not know the spell, pays
// nothing and cannot fail, but the hero's level and skill still shape it. Nothing happens if the spell's RefusedBy
// stops the hero, or the player backs out of aiming.
func Invoke(s *item.Scene, kind item.Kind) error {
	return act.Alone(s, func(a act.Act) {
		c, ok := find(a, kind)
		if !ok || a.Refuse(act.CheckAll(s.Rules, a.Pack())) {
			return
		}
		if e := c.effect(); e != nil && e.Refusal() == "" && e.Aim() == "" {
			e.Run()
		}
	})
}

// InvokeBy lets a monster cast the [rules.Spell] of any kind, be it a book's, a scroll's or a potion's, at no cost.
// A beam or ray takes the direction that is nearest to aim.
//
// The first event has the id [notice.SpellInvoked]. There is none if the spell's RefusedBy stops the monster, or
// aim is out of range or behind a wall. An effect that only the hero can have, such as a search, is an
// [item.ErrUnsupported].
func InvokeBy(s *item.Scene, caster *item.Monster, of item.Type, aim item.Point) error {
	return act.Alone(s, func(a act.Act) {
		if caster == nil {
			a.Report(fmt.Errorf("%w: nil monster", item.ErrInvalid))
			return
		}
		if a.Refuse(act.CheckAll(s.Rules, a.Pack())) {
			return
		}
		if e := effect.New(a, effect.Source{About: of, Caster: caster}); e != nil {
			e.RunAt(aim)
		}
	})
}

// effect returns that of the spell, or reports why it cannot be had and returns nil.
func (c casting) effect() *effect.Effect {
	return effect.New(c.Act, effect.Source{About: item.Book.Of(c.row.Kind)})
}
