package identify

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

// A path is one outcome of a rule, with its chance.
type path[T comparable] struct {
	outcome T
	chance  float64
}

// wide is a limit on paths that only a house rule with huge dice reaches.
const wide = 200_000

// walk plays a rule on a fresh scene for every way that the dice can fall, up to a limit, and reports
// whether that was all.
func walk[T comparable](r *rules.Ruleset, hero item.Hero, limit int, rule func(*item.Scene) (T, error)) (paths []path[T], complete bool, err error) {
	var refusal error
	outcomes, err := odds.Of(context.Background(), limit, staged(r, hero, rule, &refusal))
	if refusal != nil {
		return nil, false, refusal
	}
	for outcome, exactly := range outcomes.All() {
		chance, _ := exactly.Float64()
		paths = append(paths, path[T]{outcome, chance})
	}
	return paths, outcomes.Exact(), err
}

// staged turns a rule on a scene into one on dice, which leaves any error in refusal.
func staged[T comparable](r *rules.Ruleset, hero item.Hero, rule func(*item.Scene) (T, error), refusal *error) func(rng.Source) T {
	return func(dice rng.Source) T {
		outcome, err := rule(&item.Scene{Rules: r, Dice: dice, Hero: hero, Memory: &item.Memory{}})
		if err != nil {
			*refusal = err
		}
		return outcome
	}
}

// chanceOf returns the chance of an outcome that meets a condition.
func chanceOf[T comparable](paths []path[T], meets func(T) bool) (chance float64) {
	for _, p := range paths {
		if meets(p.outcome) {
			chance += p.chance
		}
	}
	return chance
}

// byKey plays a rule in every way for each of some keys, and once for those that are equal.
func byKey[K, T comparable](r *rules.Ruleset, hero item.Hero, keys []K, rule func(*item.Scene, K) (T, error)) ([][]path[T], error) {
	var (
		all    = make([][]path[T], len(keys))
		scene  item.Scene // one for all paths, which keeps its buffers
		memory item.Memory
		dice   sweep
		played int
	)
	for i, key := range keys {
		if first := slices.Index(keys, key); first < i {
			all[i] = all[first]
			continue
		}
		dice.rolls = dice.rolls[:0]
		for more := true; more; more = dice.advance() {
			dice.rewind()
			scene.Rules, scene.Dice, scene.Hero, scene.Memory, memory = r, &dice, hero, &memory, item.Memory{}
			scene.Host, scene.Place, scene.Looks, scene.Pack, scene.Monsters = nil, item.Place{}, item.Looks{}, nil, nil
			outcome, err := rule(&scene, key)
			if played++; err != nil || played > wide || dice.endless != nil {
				return nil, cmp.Or(err, fmt.Errorf("%w: the dice of %s can fall in too many ways", item.ErrUnsupported, r.Name))
			}
			all[i] = tally(all[i], outcome, dice.chance)
		}
	}
	return all, nil
}

// tally adds to the chance of an outcome.
func tally[T comparable](paths []path[T], outcome T, chance float64) []path[T] {
	for i := range paths {
		if paths[i].outcome == outcome {
			paths[i].chance += chance
			return paths
		}
	}
	return append(paths, path[T]{outcome, chance})
}

// byKind walks a rule for each kind of a class.
func byKind[T comparable](r *rules.Ruleset, class item.Class, hero item.Hero, rule func(*item.Scene, item.Kind) (T, error)) ([][]path[T], error) {
	var kinds []item.Kind
	for _, row := range r.Rows(class) {
		kinds = append(kinds, row.Kind)
	}
	return byKey(r, hero, kinds, rule)
}

// likelihoods returns, for each kind, the chance of an outcome that meets a condition.
func likelihoods[T comparable](kinds [][]path[T], meets func(T) bool) []float64 {
	chances := make([]float64, len(kinds))
	for k, paths := range kinds {
		chances[k] = chanceOf(paths, meets)
	}
	return chances
}

// literate returns a hero with those conditions who has the wits for any writing.
func literate(is item.Conditions) item.Hero { return item.Hero{Level: 1, Int: 1000, Is: is} }

// unusual rolls for a state that the player cannot see and that seldom holds, but must not be ruled out.
func unusual(dice rng.Source) bool { return rng.OneIn(dice, 50) }

// reveal gives a new item the beatitude that the player knows, and lets its look be seen.
func (t Thing) reveal(state *item.State) {
	state.Known.Look, state.Known.Beatitude = true, t.HasBeatitude
	if t.HasBeatitude {
		state.Beatitude = t.Beatitude
	}
}

// plays keeps what the rules have been found to do, since the same circumstances come up again.
type plays struct {
	books     memo[circumstances, [][]path[words]]
	studies   memo[struct{}, [][]path[int]]
	fits      memo[Evidence, []float64]
	prospects memo[circumstances, []prospect]
}

// circumstances is what a play depends on besides the kind.
type circumstances struct {
	beatitude    item.Beatitude
	hasBeatitude bool
	conditions   string

	role       item.Role
	race       rules.Race
	level, wit int
}

func circumstancesOf(thing Thing, hero item.Hero) circumstances {
	var conditions strings.Builder
	for _, condition := range slices.Sorted(slices.Values(hero.Is)) {
		conditions.WriteString(string(condition) + "\n")
	}
	return circumstances{thing.Beatitude, thing.HasBeatitude, conditions.String(), hero.Role, hero.Race, hero.Level, hero.Int}
}

type memo[K comparable, V any] map[K]V

func (m *memo[K, V]) get(key K, work func() (V, error)) (V, error) {
	const room = 128
	if value, ok := (*m)[key]; ok {
		return value, nil
	}
	value, err := work()
	if err != nil {
		return value, err
	}
	if *m == nil || len(*m) >= room {
		*m = memo[K, V]{}
	}
	(*m)[key] = value
	return value, nil
}

// weighPlay weighs each kind of the class by the chance that a play goes as the player saw it go. gist
// is the evidence without what the play does not depend on.
func (q *inquiry) weighPlay(class item.Class, gist Evidence, fits func(*item.Scene, item.Kind) (bool, error)) error {
	if err := q.thing.need(class); err != nil {
		return err
	}
	chances, err := q.plays.fits.get(gist, func() ([]float64, error) {
		kinds, err := byKind(q.rules, class, item.Hero{Level: 1}, fits)
		return likelihoods(kinds, func(fits bool) bool { return fits }), err
	})
	if err == nil {
		q.multiply(chances)
	}
	return err
}
