package effect

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A reach is the creatures and squares that a family has found.
type reach struct {
	// aimed is false if the step could not use its aim. A bolt into a wall is aimed, though it finds nothing.
	aimed bool

	// creatures are copies of the game's monsters, and nil for the hero. Those that are equally far from
	// the start are in the order of striking. The caster is the effect's own copy, so that one move serves both.
	creatures []*item.Monster
	squares   []item.Point

	// start is a bolt's start, and end its last square. A ball's center is both.
	start, end item.Point
}

func (c casting) itself() reach {
	at := c.origin()
	return reach{aimed: true, creatures: []*item.Monster{c.caster()}, squares: []item.Point{at}, start: at, end: at}
}

func (c casting) bolt() reach {
	if c.faultOfAim() != "" {
		return reach{}
	}
	r := reach{aimed: true, start: c.origin(), end: c.origin()}
	for n := range min(c.roll(c.spell.length), rules.MaxRange) {
		next := grid.Along(r.start, c.aim.square, n+1)
		if !c.open(next) {
			break
		}
		r.squares, r.end = append(r.squares, next), next
	}
	r.creatures = c.creaturesOn(r.squares)
	if len(r.creatures) > 0 && !c.spell.Pierces {
		first := c.inOrder(r)[0]
		r.creatures, r.end = []*item.Monster{first}, c.squareOf(first)
		r.squares = r.squares[:r.end.Moves(r.start)]
	}
	last := r.start
	for _, p := range r.squares {
		c.trail(p, p.Sub(last))
		last = p
	}
	return r
}

func (c casting) ball() reach {
	center := c.origin()
	if c.spell.length != nil {
		if c.faultOfAim() != "" {
			return reach{}
		}
		center = c.aim.square
	}
	r := reach{aimed: true, start: center, end: center}
	for p := range item.Circle(center, min(c.roll(c.spell.radius), rules.MaxRadius)) {
		if c.inLine(center, p) {
			r.squares = append(r.squares, p)
		}
	}
	if r.creatures = c.creaturesOn(r.squares); !c.spell.HitsCaster {
		r.creatures = slices.DeleteFunc(r.creatures, c.isCaster)
	}
	for _, p := range r.squares {
		c.trail(p, item.Point{})
	}
	return r
}

func (c casting) trail(at, heading item.Point) {
	e := act.New[event.Trail](ids.EffectPath)
	e.Direction = heading
	act.Send(c.At(at), e)
}

// creaturesOn returns the living creatures on some squares: the hero, and then the monsters in the game's
// order. A caster that the game does not list comes last.
func (c casting) creaturesOn(squares []item.Point) (found []*item.Monster) {
	wanted := make(map[item.Point]bool, len(squares))
	for _, p := range squares {
		wanted[p] = true
	}
	if wanted[c.Hero.At] && !c.Dead() {
		found = append(found, nil)
	}
	caster := c.caster()
	c.EachMonster(func(m *item.Monster) {
		if wanted[m.At] {
			found = append(found, act.If(c.isCaster(m), caster, detach(m)))
		}
	})
	if caster != nil && wanted[caster.At] && !slices.Contains(found, caster) {
		found = append(found, caster)
	}
	return found
}

// detach returns a copy of a monster that outlasts the game's list, or nil for the hero.
func detach(m *item.Monster) *item.Monster {
	if m == nil {
		return nil
	}
	double := *m
	return &double
}

func (c casting) isCaster(m *item.Monster) bool { return c.Same(m, c.cause.Caster) }

// inOrder returns the creatures, nearest first.
func (c casting) inOrder(r reach) []*item.Monster {
	sorted := slices.Clone(r.creatures)
	slices.SortStableFunc(sorted, func(a, b *item.Monster) int {
		return cmp.Compare(c.squareOf(a).Moves(r.start), c.squareOf(b).Moves(r.start))
	})
	return sorted
}

// strikeAll lets the step's strike work on what has been reached. The dead are dropped for good, since a monster
// without a Ref could otherwise be taken for one that comes to stand on its square.
func (c casting) strikeAll(r reach) reach {
	c.Refresh(r.creatures...)
	r.creatures = slices.DeleteFunc(r.creatures, func(m *item.Monster) bool { return c.To(m).Dead() })
	switch strike := c.spell.strike; {
	case len(c.spell.oneOf) > 0:
		return c.choose(r)
	case strike.once != nil:
		if r.aimed && c.happens() {
			strike.once(c, r)
		}
	default:
		c.strikeEach(c.inOrder(r))
	}
	return r
}

func (c casting) strikeEach(creatures []*item.Monster) {
	seen := c.Upheavals()
	for _, m := range creatures {
		if c.Upheavals() != seen {
			c.Refresh(m)
		}
		if !c.To(m).Dead() {
			c.land(m, act.If(c.isCaster(m), onPurpose, incoming))
		}
	}
}

// affects reports whether the step's conditions and chance let it work on a creature.
func (c casting) affects(m *item.Monster) bool { return c.suits(m) && c.happens() }

// suits reports whether a creature passes "only" and "unless".
func (c casting) suits(m *item.Monster) bool {
	has := c.conditionsOf(m).Has
	barred := func(s *step) bool {
		return len(s.Only) > 0 && !slices.ContainsFunc(s.Only, has) || slices.ContainsFunc(s.Unless, has)
	}
	return !barred(c.spell) && !slices.ContainsFunc(c.outer, barred)
}

// happens rolls the step's chance.
func (c casting) happens() bool {
	fails := func(s *step) bool { return s.Chance > 0 && s.Chance < 100 && !rng.Below(c.Dice, s.Chance, 100) }
	return !slices.ContainsFunc(c.outer, fails) && !fails(c.spell)
}

// area lists the events of a bolt or a ball.
func (l listing) area() []table.Send {
	return slices.Concat(table.Only(l.Range != "", table.Needs(notice.AskTarget)), table.May(ids.EffectPath))
}
