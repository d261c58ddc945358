// Package simulate plays the real rules for every way that the dice can fall, in a made-up world.
package simulate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

// A Path is one outcome of a rule, with its chance.
type Path[T comparable] struct {
	Outcome T
	Chance  float64
}

// Walk plays a rule on a fresh scene for every way that the dice can fall, up to a limit, and reports
// whether that was all.
func Walk[T comparable](r *rules.Ruleset, hero item.Hero, limit int, rule func(*item.Scene) (T, error)) (paths []Path[T], complete bool, err error) {
	var refusal error
	outcomes, err := odds.Of(context.Background(), limit, Staged(r, hero, rule, &refusal))
	if refusal != nil {
		return nil, false, refusal
	}
	for outcome, exactly := range outcomes.All() {
		chance, _ := exactly.Float64()
		paths = append(paths, Path[T]{outcome, chance})
	}
	return paths, outcomes.Exact(), err
}

// Staged turns a rule on a scene into one on dice, which leaves any error in refusal.
func Staged[T comparable](r *rules.Ruleset, hero item.Hero, rule func(*item.Scene) (T, error), refusal *error) func(rng.Source) T {
	return func(dice rng.Source) T {
		outcome, err := rule(&item.Scene{Rules: r, Dice: dice, Hero: hero, Memory: &item.Memory{}})
		if err != nil {
			*refusal = err
		}
		return outcome
	}
}

// ChanceOf returns the chance of an outcome that meets a condition.
func ChanceOf[T comparable](paths []Path[T], meets func(T) bool) (chance float64) {
	for _, p := range paths {
		if meets(p.Outcome) {
			chance += p.Chance
		}
	}
	return chance
}

// ByKey plays a rule in every way for each of some keys, and once for those that are equal.
func ByKey[K, T comparable](r *rules.Ruleset, hero item.Hero, keys []K, rule func(*item.Scene, K) (T, error)) ([][]Path[T], error) {
	var (
		all    = make([][]Path[T], len(keys))
		scene  item.Scene // one for all paths, which keeps its buffers
		memory item.Memory
		dice   sweep
	)
	for i, key := range keys {
		if first := slices.Index(keys, key); first < i {
			all[i] = all[first]
			continue
		}
		dice.rolls = dice.rolls[:0]
		places := map[T]int{}
		for more := true; more; more = dice.advance() {
			dice.rewind()
			scene.Rules, scene.Dice, scene.Hero, scene.Memory, memory = r, &dice, hero, &memory, item.Memory{}
			scene.Host, scene.Place, scene.Looks, scene.Pack, scene.Monsters = nil, item.Place{}, item.Looks{}, nil, nil
			outcome, err := rule(&scene, key)
			if err != nil || dice.endless != nil {
				return nil, cmp.Or(err, fmt.Errorf("%w: the dice of %s can be rerolled without end", item.ErrUnsupported, r.Name))
			}
			if _, seen := places[outcome]; !seen {
				places[outcome], all[i] = len(all[i]), append(all[i], Path[T]{Outcome: outcome})
			}
			all[i][places[outcome]].Chance += dice.chance
		}
	}
	return all, nil
}

// ByKind walks a rule for each kind of a class.
func ByKind[T comparable](r *rules.Ruleset, class item.Class, hero item.Hero, rule func(*item.Scene, item.Kind) (T, error)) ([][]Path[T], error) {
	var kinds []item.Kind
	for _, row := range r.Rows(class) {
		kinds = append(kinds, row.Kind)
	}
	return ByKey(r, hero, kinds, rule)
}

// Likelihoods returns, for each kind, the chance of an outcome that meets a condition.
func Likelihoods[T comparable](kinds [][]Path[T], meets func(T) bool) []float64 {
	chances := make([]float64, len(kinds))
	for k, paths := range kinds {
		chances[k] = ChanceOf(paths, meets)
	}
	return chances
}

// Unusual rolls for a state that the player cannot see and that seldom holds, but must not be ruled out.
func Unusual(dice rng.Source) bool { return rng.OneIn(dice, 50) }
