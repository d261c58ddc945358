package loot

import (
	"cmp"
	"iter"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/spellbook"
)

// Tick lets a number of game turns pass for the hero alone. The hero's spells age, as with
// [spellbook.Age], and then each lit [item.Light] of the scene's pack burns. Call it once a turn with
// 1, whatever the hero is doing. To burn the lights elsewhere too, call [TickLevel] instead.
func Tick(s *item.Scene, turns int) error {
	return act.Alone(s, func(a act.Act) { tick(a, turns, nil) })
}

// TickLevel is [Tick] for the whole level. After the hero's lights, it burns those that the scene's
// monsters carry, and then those on the floor. Call it once a turn with 1, in place of Tick.
//
// piles lists the squares that have items, in any order. If a game keeps its floor in a
// map[item.Point]Pack, that is maps.All(floor). visible reports whether the hero sees a square, and so
// is told when a light there runs low. Either may be nil, for no piles and no square.
//
// A light that burns away is reported with an event.Lose, on which the host calls [Pack.Sweep].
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
	slices.SortStableFunc(flames, func(f, g flame) int {
		p, q := f.site.At(&a.Hero), g.site.At(&a.Hero)
		return cmp.Or(cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X))
	})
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
	for i, f := range elsewhere {
		if Pack(carried).index(f.light) < 0 && !slices.ContainsFunc(elsewhere[:i], f.same) {
			f.burn(a, turns)
		}
	}
}

// same reports whether a game has listed one light twice.
func (f flame) same(other flame) bool { return f.light.Common() == other.light.Common() }

func (f flame) burn(a act.Act, turns int) {
	if light, ok := f.light.(item.Light); ok && !light.Common().Gone {
		a.Report(light.Burn(a.Scene, f.site, turns))
	}
}

func burning(it item.Item) bool {
	light, ok := it.(item.Light)
	return ok && light.Flame().Lit
}
