package loot

import (
	"iter"
	"maps"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/spellbook"
)

// Tick lets a number of turns pass on the level. Call it once a turn with 1. The hero's spells age, as with
// [spellbook.Age]. Then every lit light burns: the hero's, the monsters' and those on the floor.
//
// The player is told of a light on the floor if [item.Scene.Sees] its square. If that is nil, no wall of
// [item.Scene.Square] may hide it. With neither, it must lie on the hero's square.
func (f *Floor) Tick(s *item.Scene, turns int) error {
	if f == nil {
		return errNilFloor
	}
	lit := map[item.Point]Pack{}
	for at, pile := range f.piles {
		if slices.ContainsFunc(pile, isSealed) {
			return f.Restore() // its error names the first type that needs an example
		}
		if slices.ContainsFunc(pile, burning) {
			lit[at] = f.At(at)
		}
		if slices.ContainsFunc(pile, act.Absent) {
			f.remove(at, act.Absent)
		}
	}
	return TickLevel(s, turns, maps.All(lit), func(at item.Point) bool {
		if s.Sees != nil {
			return s.Sees(at)
		}
		return at == s.Hero.At || s.Square != nil && grid.Clear(s.Square, s.Hero.At, at)
	})
}

// Tick is [Floor.Tick] for the hero alone.
func Tick(s *item.Scene, turns int) error {
	return act.Alone(s, func(a act.Act) { tick(a, turns, nil) })
}

// TickLevel is [Floor.Tick] for a game that keeps its own piles. visible reports whether the hero sees a
// square. Either may be nil.
func TickLevel(s *item.Scene, turns int, piles iter.Seq2[item.Point, Pack], visible func(item.Point) bool) error {
	return act.Alone(s, func(a act.Act) {
		var flames []flame
		monsters := a.Monsters()
		for i := range monsters {
			for _, it := range a.Select(monsters[i].Pack, burning) {
				flames = append(flames, flame{it, item.HeldBy(&monsters[i])})
			}
		}
		tick(a, turns, append(flames, floorFlames(a, piles, visible)...))
	})
}

// A flame is a lit light and where it is.
type flame struct {
	light item.Item
	site  item.Site
}

// floorFlames sorts the lights by square, so that the order of a game's map decides nothing.
func floorFlames(a act.Act, piles iter.Seq2[item.Point, Pack], visible func(item.Point) bool) (flames []flame) {
	if piles == nil {
		return nil
	}
	for at, pile := range piles {
		for _, it := range pile {
			if !act.Absent(it) && burning(it) {
				flames = append(flames, flame{it, item.OnFloor(at, visible != nil && visible(at))})
			}
		}
	}
	slices.SortStableFunc(flames, func(f, g flame) int { return rowByRow(f.site.At(&a.Hero), g.site.At(&a.Hero)) })
	return flames
}

func tick(a act.Act, turns int, elsewhere []flame) {
	carried := a.Select(a.Pack(), burning)
	for _, f := range elsewhere {
		if a.Refuse(f.light.Validate(a.Rules)) {
			return
		}
	}
	if a.Refuse(act.CheckAll(a.Rules, carried)) || a.Refuse(spellbook.Age(a.Scene, turns)) {
		return
	}
	for _, it := range carried {
		flame{it, item.InPack()}.burn(a, turns)
	}
	if len(elsewhere) == 0 {
		return
	}
	burnt := make(map[*item.State]bool, len(carried)+len(elsewhere)) // a game may list one light twice
	for _, it := range carried {
		burnt[it.Common()] = true
	}
	for _, f := range elsewhere {
		if !burnt[f.light.Common()] {
			burnt[f.light.Common()] = true
			f.burn(a, turns)
		}
	}
}

func (f flame) burn(a act.Act, turns int) {
	if light, ok := f.light.(item.Light); ok && !light.Common().Gone {
		a.Report(light.Burn(a.Scene, f.site, turns))
	}
}

func burning(it item.Item) bool {
	light, ok := it.(item.Light)
	return ok && light.Flame().Lit
}
