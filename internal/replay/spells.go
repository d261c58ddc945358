package main

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func spellActions() map[string]action {
	return map[string]action{
		"spell.chance":  {perform: chance},
		"spell.cast":    {perform: cast},
		"spell.advance": {perform: standing},
		"spell.effect":  {perform: func(s *stage) error { return spell.Invoke(&s.scene, s.given.Spell) }, omit: omitIdentified},
		"spell.hit":     {perform: hit},
		"spell.walk":    {perform: walk},
		"spell.blast":   {perform: blast, omit: omitWhoSawItCatch},
	}
}

func omitIdentified(g *given, then *outcome) {
	if slices.ContainsFunc(then.Events, func(e eventRecord) bool { return e.Tag == ids.GearIdentified }) {
		omitParticulars(g, then)
	}
}

func chance(s *stage) error {
	percent, err := spell.Chance(&s.scene, s.given.Spell)
	if percent > 0 {
		s.then.Value = present(percent)
	}
	return err
}

func standing(s *stage) error {
	state, err := spell.StandingIn(&s.scene, s.given.School)
	s.then.Value = present(state)
	return err
}

// cast leaves the effect to the host, since these recordings have neither its dice nor its events.
func cast(s *stage) error {
	s.scene.Rules = s.scene.Rules.Clone()
	if row := s.scene.Rules.Books.Find(s.given.Spell); row != nil {
		row.Spell = rules.Spell{Traits: row.Spell.Traits}
	}
	return s.noteResult(spell.Cast(&s.scene, s.given.Spell))
}

func hit(s *stage) error {
	var victim *item.Monster
	if len(s.monsters) > 0 {
		victim = &s.monsters[0]
	}
	if _, err := spell.Hit(&s.scene, s.given.Spell, victim); err != nil {
		return err
	}
	// The recordings count the anger before a ray's roll as part of the walk.
	if events := s.then.Events; s.scene.Rules.Books.Find(s.given.Spell).Spell.Family == rules.FamilyRay &&
		len(events) > 0 && events[0].Tag == ids.FireAnger {
		s.then.Events = events[1:]
	}
	return nil
}

func walk(s *stage) error {
	g := s.given
	zap := event.Zap{Direction: g.Direction.point(), Slope: event.Slope(g.How), Range: g.Range, Strength: g.Strength}
	zap.About = item.Book.Of(g.Spell)
	return spell.Walk(&s.scene, &zap, g.Map.square)
}

func blast(s *stage) error {
	g := s.given
	e := event.Explode{Damage: g.Strength, Type: g.Type, Origin: event.Origin(g.How)}
	e.At = g.At.point()
	return fire.Explode(&s.scene, &e)
}

// A mapRecord is a piece of the level, whose first character is at an offset.
type mapRecord struct {
	At   offset   `json:"at"`
	Rows []string `json:"rows"`
}

var squares = map[byte]spell.Square{
	'.': spell.Floor, ':': spell.Passage, '/': spell.Doorway, '+': spell.Door, '#': spell.Wall, '*': spell.Rock, 'X': spell.HardRock,
}

func (m mapRecord) square(p item.Point) spell.Square {
	p = p.Sub(m.At.point())
	if p.Y < 0 || p.Y >= len(m.Rows) || p.X < 0 || p.X >= len(m.Rows[p.Y]) {
		return spell.Rock
	}
	return squares[m.Rows[p.Y][p.X]]
}
