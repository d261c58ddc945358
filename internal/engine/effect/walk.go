package effect

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Walk follows a zap that the host has handed back, as spell.Walk does.
func Walk(a act.Act, zap *event.Zap, square grid.Map) {
	if square == nil {
		square = a.Square
	}
	if zap == nil || square == nil {
		a.Report(fmt.Errorf("%w: a walk needs an event and a map", item.ErrInvalid))
		return
	}
	if e := readZap(a, zap, square); e != nil && !a.Refuse(e.checkZap(zap)) {
		// A zap that a game has built may leave its square out.
		c := e.casting()
		c.walk(zap, act.If(zap.ID == "" && zap.At == item.Point{}, c.origin(), zap.At))
	}
}

// readZap returns the effect of the one step that a zap carries, or reports why there is none.
func readZap(a act.Act, zap *event.Zap, square grid.Map) *Effect {
	about := cmp.Or(zap.About.Class, item.Book).Of(zap.About.Kind)
	spell := a.Rules.Spell(about)
	if spell == nil {
		a.Report(noSpell(a.Rules, about))
		return nil
	}
	alone := *cmp.Or(zap.Step, spell)
	alone.Then, alone.When = nil, nil
	e := newEffect(a, Source{About: about, Item: zap.Item, Caster: casterOf(a, zap)})
	e.terrain, e.cause.StepName = square, alone.Name
	if a.Refuse(e.compile(&alone)) {
		return nil
	}
	if !e.first.family.travels {
		a.Report(fmt.Errorf("%w: the %s has no beam, ray or chain", item.ErrInvalid, about))
		return nil
	}
	return e
}

// casterOf returns the monster that has fired a zap, or nil for the hero.
func casterOf(a act.Act, zap *event.Zap) *item.Monster {
	switch who := zap.Who; {
	case zap.Caster != nil:
		return zap.Caster
	case who.Monster:
		m := &item.Monster{Ref: who.Ref, Noun: who.Noun, At: who.At}
		a.Refresh(m)
		return m
	}
	return nil
}

func (e *Effect) checkZap(zap *event.Zap) error {
	aimed := zap.Direction != item.Point{}
	switch {
	case zap.Range < 0 || zap.Range > rules.MaxRange || zap.Strength < 0:
		return fmt.Errorf("%w: a spell of range %d and strength %d", item.ErrInvalid, zap.Range, zap.Strength)
	case e.first.outlastsWalk():
		return e.errNoMap()
	case e.first.Family == rules.FamilyChain:
	case zap.Slope == "" && !slices.Contains(compass[:], zap.Direction),
		zap.Slope != "" && (aimed || zap.Slope != event.Up && zap.Slope != event.Down || e.cause.Caster != nil):
		return fmt.Errorf("%w: a spell with direction %v and slope %q", item.ErrInvalid, zap.Direction, zap.Slope)
	}
	return nil
}

// A walk is a beam, a ray or a chain on its way.
type walk struct {
	casting
	start, at, heading item.Point
	left               int // the range that remains

	reached reach
	// passed are the creatures that it has met since it last turned.
	passed []*item.Monster
}

// walk follows a zap from a square, and returns what it has reached.
func (c casting) walk(zap *event.Zap, start item.Point) reach {
	w := walk{casting: c, start: start, at: start, heading: zap.Direction, left: zap.Range}
	w.reached = reach{aimed: true, start: start, end: start}
	w.run(zap.Slope, zap.Strength)
	if c.spell.strike.once != nil || len(c.spell.oneOf) > 0 {
		return c.strikeAll(w.reached)
	}
	return w.reached
}

func (w *walk) run(slope event.Slope, strength int) {
	switch {
	case w.inside() && w.start == w.Hero.At:
		w.engulfed(strength)
	case w.spell.Family == rules.FamilyChain:
		w.spread()
	case w.spell.Strike == rules.StrikeFireball:
		w.fireball(strength)
	case slope == event.Up && (!w.isRay() || w.spell.Strike == rules.StrikeDig):
		w.upward()
	case slope == event.Down && (!w.isRay() || w.spell.Strike == rules.StrikeDig):
		w.downward()
	case w.spell.Strike == rules.StrikeDig:
		w.dig()
	case w.isRay():
		w.ray()
	default:
		w.beam()
	}
}

// engulfed is a spell that is cast by a swallowed hero.
func (w *walk) engulfed(strength int) {
	if w.spell.Strike == rules.StrikeFireball {
		w.explode(ids.SpellExplodeRay, w.at, strength)
	} else if engulfer := w.MonsterOn(w.at); engulfer != nil {
		w.reached.creatures = append(w.reached.creatures, engulfer)
		w.land(engulfer, incoming)
	}
}

// square takes the start for floor, since a caster may stand in a wall.
func (w *walk) square(p item.Point) item.Square {
	q := w.casting.square(p)
	return act.If(p == w.start && !grid.Open(q), grid.Floor, q)
}

// creatureOn returns the living creature on a square, which is nil for the hero, and whether there is one.
func (w *walk) creatureOn(p item.Point) (m *item.Monster, met bool) {
	if p == w.Hero.At && p != w.start && !w.Dead() {
		return nil, true
	}
	if m = w.MonsterOn(p); m == nil && !w.byHero() && w.cause.Caster.At == p && !w.self().Dead() {
		m = w.cause.Caster // the game does not list it
	}
	return m, m != nil
}

// meet reaches a creature. One that a plain strike has moved ahead is not struck again.
func (w *walk) meet(m *item.Monster) notice.ID {
	same := func(other *item.Monster) bool { return w.Same(m, other) }
	if w.spell.strike.each != nil && slices.ContainsFunc(w.passed, same) {
		return notice.SpellMisses
	}
	if i := slices.IndexFunc(w.reached.creatures, same); i >= 0 {
		m = w.reached.creatures[i]
		w.Refresh(m)
	} else if w.isCaster(m) {
		m = w.cause.Caster
		w.Refresh(m)
	}
	outcome := w.reach(m, incoming)
	w.passed = append(w.passed, m)
	if outcome != notice.SpellMisses && outcome != ids.SpellReflect && !slices.ContainsFunc(w.reached.creatures, same) {
		w.reached.creatures = append(w.reached.creatures, m)
	}
	return outcome
}

func (w *walk) turn(heading item.Point) { w.heading, w.passed = heading, nil }

// shorten takes off the range that something in the way costs in NetHack.
func (w *walk) shorten(squares int) {
	if w.settings().HitsCostRange {
		w.left -= squares
	}
}

// step moves on by one square, and reports whether there was any range left for that.
func (w *walk) step() bool {
	if w.left <= 0 {
		return false
	}
	w.left--
	w.at = w.at.Add(w.heading)
	w.enter()
	return true
}

func (w *walk) enter() {
	if grid.Open(w.square(w.at)) {
		if w.reached.end = w.at; !slices.Contains(w.reached.squares, w.at) {
			w.reached.squares = append(w.reached.squares, w.at)
		}
	}
	w.trail(w.Act, ids.SpellPath, w.at)
}

// trail tells of a square, unless it is off the map.
func (w *walk) trail(view act.Act, id notice.ID, at item.Point) {
	if w.square(at) != grid.OffMap {
		e := act.New[event.Trail](id)
		e.Direction = w.heading
		act.Send(view.At(at), e)
	}
}

// here returns the view from the square that the spell has reached.
func (w *walk) here() act.Act { return w.At(w.at) }
