package main

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/lamp"
)

func lampActions() map[string]action {
	return map[string]action{
		"lamp.apply":     {perform: move((*lamp.Lamp).Apply)},
		"lamp.rub":       {perform: move((*lamp.Lamp).Rub), omit: omitSpentDjinni},
		"lamp.tip":       {perform: move((*lamp.Lamp).Tip)},
		"lamp.hellfire":  {perform: move(hellfire)},
		"lamp.top-up":    {perform: move(topUp)},
		"lamp.refill":    {perform: with((*lamp.Lamp).Refill)},
		"lamp.upgrade":   {perform: with(upgrade)},
		"lamp.maid":      {perform: placed(tend)},
		"lamp.polymorph": {perform: befall((*lamp.Lamp).Polymorphed)},
		"lamp.forget":    {perform: forget},
		"lamp.burn":      {perform: placed(burn)},
		"lamp.snuff":     {perform: placed(snuff)},
		"lamp.ignite":    {perform: placed(ignite)},
		"lamp.light":     {perform: on(litSquares), omit: omitItem},
		"lamp.wish":      {perform: on(wishForLamp), omit: omitItem},
	}
}

// placed is a step that needs to know where the lamp is.
func placed(do func(*stage, *lamp.Lamp, item.Site) error) step {
	return on(func(s *stage, l *lamp.Lamp) error {
		switch p := &s.given.Place; {
		case s.given.Away:
			return do(s, l, item.OnFloor(item.Point{}, false))
		case p.Where == "pack" || p.Where == "":
			return do(s, l, item.InPack())
		case p.Where == "floor":
			return do(s, l, item.OnFloor(item.Point{}, p.Visible))
		case p.Where == "monster":
			return do(s, l, item.HeldBy(holder(p)))
		default:
			return fmt.Errorf("%w: place.where %q: want pack, floor or monster", item.ErrInvalid, p.Where)
		}
	})
}

// holder makes a monster that fits what a case says of the one that carries its lamp.
func holder(p *placeRecord) *item.Monster {
	m := &item.Monster{At: item.Point{X: 40}}
	if p.Near {
		m.At.X = 1
		m.Is.Add(item.InLine)
	}
	if p.Visible {
		m.Is.Add(item.InView)
	}
	if p.Humanoid {
		m.Is.Add(item.Humanoid)
	}
	return m
}

func burn(s *stage, l *lamp.Lamp, site item.Site) error { return l.Burn(&s.scene, site, s.given.Turns) }

func snuff(s *stage, l *lamp.Lamp, site item.Site) error {
	return l.Snuff(&s.scene, site, s.given.Cause)
}

func ignite(s *stage, l *lamp.Lamp, site item.Site) error { return l.Ignite(&s.scene, site) }

func tend(s *stage, l *lamp.Lamp, site item.Site) error { return nethack.Tend(&s.scene, l, site) }

func forget(s *stage) error {
	if s.tool == nil {
		return befall(soak)(s)
	}
	return with(dipInAmnesia)(s)
}

func omitSpentDjinni(g *given, then *outcome) {
	if r := then.Item.value; r != nil && r.Kind != g.Item.Kind {
		r.Traits.Remove(spent)
	}
}

func litSquares(s *stage, l *lamp.Lamp) error {
	var squares []*offset
	for p := range l.Squares(s.scene.Rules, s.scene.Hero.At) {
		squares = append(squares, offsetOf(p))
	}
	if squares != nil {
		s.then.Value = present(squares)
	}
	return l.Validate(s.scene.Rules)
}

func wishForLamp(s *stage, l *lamp.Lamp) error {
	s.then.Value = present(lamp.Wished(s.scene.Rules, l.Kind))
	return l.Validate(s.scene.Rules)
}

func upgrade(l *lamp.Lamp, s *item.Scene, potion item.Item) (item.Result, error) {
	return nethack.Upgrade(s, l, potion)
}

func dipInAmnesia(l *lamp.Lamp, s *item.Scene, potion item.Item) (item.Result, error) {
	return nethack.DipInAmnesia(s, l, potion)
}

func soak(l *lamp.Lamp, s *item.Scene) error {
	return nethack.Soak(s, l)
}

func hellfire(l *lamp.Lamp, s *item.Scene) (item.Result, error) {
	return nethack.Hellfire(s, l)
}

func topUp(l *lamp.Lamp, s *item.Scene) (item.Result, error) {
	return nethack.TopUp(s, l)
}
