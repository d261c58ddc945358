package identify

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/rules"
)

// literate returns a hero with those conditions who has the wits for any writing.
func literate(is item.Conditions) item.Hero { return item.Hero{Level: 1, Int: 1000, Is: is} }

// reveal gives a new item the beatitude that the player knows, and lets its look be seen.
func (t Thing) reveal(state *item.State) {
	state.Known.Look, state.Known.Beatitude = true, t.HasBeatitude
	if t.HasBeatitude {
		state.Beatitude = t.Beatitude
	}
}

// plays keeps what the rules have been found to do, since the same circumstances come up again.
type plays struct {
	scrolls   memo[circumstances, [][]simulate.Path[words]]
	books     memo[circumstances, [][]simulate.Path[words]]
	studies   memo[struct{}, [][]simulate.Path[int]]
	fits      memo[Evidence, []float64]
	forecasts memo[circumstances, []forecast]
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
func (q *weighing) weighPlay(class item.Class, gist Evidence, fits func(*item.Scene, item.Kind) (bool, error)) error {
	if err := q.thing.need(class); err != nil {
		return err
	}
	chances, err := q.plays.fits.get(gist, func() ([]float64, error) {
		kinds, err := simulate.ByKind(q.rules, class, item.Hero{Level: 1}, fits)
		return simulate.Likelihoods(kinds, func(fits bool) bool { return fits }), err
	})
	if err == nil {
		q.multiply(chances)
	}
	return err
}
