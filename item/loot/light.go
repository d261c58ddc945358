package loot

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Lighting is the light on a level at one moment, from [Floor.Light]. The zero value is dark everywhere.
type Lighting struct {
	lit    map[item.Point]bool
	square grid.Map
	hero   item.Point
	blind  bool
}

// Light works out which squares are lit by the lights that are carried or lie on the floor. If [item.Scene.Square]
// is set, walls and closed doors stop the light, and are lit themselves. Call it again when something has moved or
// a light has changed.
func (f *Floor) Light(s *item.Scene) (lighting Lighting, err error) {
	if f == nil {
		return Lighting{}, errNilFloor
	}
	if f.asking { // the game's Monsters function is working out who is seen, which has no bearing on the light
		return Lighting{}, nil
	}
	f.asking = true
	defer func() { f.asking = false }()
	err = act.Consult(s, func(a act.Act) {
		lighting = Lighting{lit: map[item.Point]bool{}, square: a.Square, hero: a.Hero.At, blind: a.Is(item.Blind) || a.Is(item.Swallowed)}
		if !a.Is(item.Swallowed) {
			lighting.shine(a.Hero.At, brightest(a.Rules, a.Pack()))
		}
		for _, m := range a.Monsters() {
			lighting.shine(m.At, brightest(a.Rules, m.Pack))
		}
		for at, pile := range f.piles {
			lighting.shine(at, brightest(a.Rules, pile))
		}
	})
	return lighting, err
}

// brightest returns the largest radius of the items, or 0.
func brightest(r *rules.Ruleset, items []item.Item) (radius int) {
	for _, it := range items {
		radius = max(radius, radiusOf(r, it))
	}
	return radius
}

// Shine adds a light that is no item, such as a brazier or a glowing creature. Walls stop it as they stop the
// others. A radius below 1 gives no light, and one above [rules.MaxRadius] counts as that. Copies of the Lighting
// get the light too. The zero value has no level to light, and stays dark.
func (l Lighting) Shine(from item.Point, radius int) { l.shine(from, min(radius, rules.MaxRadius)) }

func (l Lighting) shine(from item.Point, radius int) {
	if radius < 1 || l.lit == nil {
		return
	}
	for p := range item.Circle(from, radius) {
		if !l.lit[p] && (l.square == nil || grid.Reaches(l.square, from, p)) {
			l.lit[p] = true
		}
	}
}

// Lit reports whether any light falls on a square.
func (l Lighting) Lit(at item.Point) bool { return l.lit[at] }

// Seen reports whether the hero sees a square: it is lit, no wall hides it, and the hero is not blind or
// swallowed. The hero does not see a wall that is lit only from behind. Seen does not ask [item.Scene.Sees], so that
// may call it.
func (l Lighting) Seen(at item.Point) bool {
	if l.blind || !l.lit[at] {
		return false
	}
	return l.square == nil || grid.ReachesOver(l.square, l.hero, at, l.Lit)
}
