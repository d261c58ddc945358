package identify

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/rules"
)

// beatitudes returns those that the thing may have, for each kind of scroll.
func (t Thing) beatitudes(r *rules.Ruleset) ([][]simulate.Path[item.Beatitude], error) {
	return simulate.ByKind(r, item.Scroll, literate(nil), func(s *item.Scene, kind item.Kind) (item.Beatitude, error) {
		c, err := t.scroll(s, kind)
		return c.Beatitude, err
	})
}

// tellings returns, for each kind, what reading the thing can tell a hero with those conditions.
func (t *Tracker) tellings(thing Thing, is item.Conditions) ([][]simulate.Path[words], error) {
	hero := literate(is)
	return t.plays.scrolls.get(circumstancesOf(thing, hero), func() ([][]simulate.Path[words], error) {
		world := simulate.NewSurroundings(is)
		l := listener{answer: world.Answer}
		return simulate.Scrolls(t.rules, hero, func(s *item.Scene, kind item.Kind) (words, error) {
			c, err := thing.scroll(s, kind)
			if err != nil {
				return words{}, err
			}
			world.Surround(s)
			return l.firstWordsOf(s, c.Read)
		})
	})
}
