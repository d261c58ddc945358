package simulate

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file plays the scrolls that have a spell. Their dice can fall in too many ways to walk, so they are sampled.

// HasSpell reports whether a kind of scroll has one.
func HasSpell(r *rules.Ruleset, kind item.Kind) bool { return !r.Spell(item.Scroll.Of(kind)).IsZero() }

// Scrolls is [ByKind] for scrolls, but plays those that have a spell with [InRoom].
func Scrolls[T comparable](r *rules.Ruleset, hero item.Hero, rule func(*item.Scene, item.Kind) (T, error)) ([][]Path[T], error) {
	all := make([][]Path[T], len(r.Scrolls.Rows))
	for k := range all {
		var err error
		if kind := r.Scrolls.Rows[k].Kind; HasSpell(r, kind) {
			all[k], err = InRoom(r, hero, kind, func(s *item.Scene) (T, error) { return rule(s, kind) })
		} else {
			var one [][]Path[T]
			one, err = ByKey(r, hero, []item.Kind{kind}, rule)
			all[k] = slices.Concat(one...)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// InRoom plays a rule for a scroll that has a spell, and returns the share of each outcome. The hero stands
// at the origin of a small room, and is a beginner or a veteran, since formulas may ask. The result is always the same.
func InRoom[T comparable](r *rules.Ruleset, hero item.Hero, kind item.Kind, rule func(*item.Scene) (T, error)) (paths []Path[T], err error) {
	const runsPerStep = 32
	dice, runs := rng.New(1), runsPerStep*steps(r.Spell(item.Scroll.Of(kind)))
	for range runs {
		hero.Level = [...]int{1, 30}[rng.Draw(dice, 2)]
		hero.HP, hero.MaxHP = 8*hero.Level, 12*hero.Level
		outcome, err := rule(&item.Scene{Rules: r, Dice: dice, Hero: hero, Memory: &item.Memory{}, Square: room})
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(paths, func(p Path[T]) bool { return p.Outcome == outcome })
		if at < 0 {
			at, paths = len(paths), append(paths, Path[T]{Outcome: outcome})
		}
		paths[at].Chance += 1 / float64(runs)
	}
	return paths, nil
}

func room(at item.Point) item.Square {
	const reach = 2
	if at.Moves(item.Point{}) > reach {
		return grid.Wall
	}
	return grid.Floor
}

func steps(spell *rules.Spell) int {
	n := 1
	for _, step := range slices.Concat(spell.OneOf, spell.Then) {
		n += steps(&step)
	}
	return n
}

// Unfailing returns a copy of the rules in which no step of a scroll's spell depends on its chance, so that
// samples do not miss a rare one.
func Unfailing(r *rules.Ruleset) *rules.Ruleset {
	r = r.Clone()
	for i := range r.Scrolls.Rows {
		dropChance(&r.Scrolls.Rows[i].Spell)
	}
	return r
}

func dropChance(spell *rules.Spell) {
	spell.Chance = 0
	for _, steps := range [...][]rules.Spell{spell.OneOf, spell.Then} {
		for i := range steps {
			dropChance(&steps[i])
		}
	}
}
