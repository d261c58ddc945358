package upgrade_test

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// These are the moves that the first release could not play.

func castings(s *item.Scene) (moves []move) {
	for i, known := range s.Memory.Spells {
		for j, skill := range []item.Skill{item.Basic, item.Expert, item.Skilled} {
			moves = append(moves, move{fmt.Sprint("cast ", known.Kind, ", ", skill), func(g *game) {
				g.Dice, g.aim = rng.New(uint64(3*i+j)), item.Point{X: min(2-j, 1)}
				g.Hero.Skills = map[item.School]item.Skill{g.Rules.Books.Find(known.Kind).School: skill}
				g.note(spell.Cast(g.Scene, known.Kind))
			}})
		}
	}
	return moves
}

func (g *game) answerCasting(e item.Event) {
	switch e := e.(type) {
	case *event.PickDirection:
		e.Direction = &g.aim
	case *event.PickPoint:
		if e.ID == notice.AskTarget && g.Square != nil {
			e.Point = &item.Point{X: 2 * g.aim.X}
		}
	case *event.Zap:
		g.note(spell.Walk(g.Scene, e, corridor))
	}
}

func corridor(at item.Point) spell.Square {
	if at.Y == 0 && -2 < at.X && at.X < 6 {
		return spell.Floor
	}
	return spell.Wall
}
