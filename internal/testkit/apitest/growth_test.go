package apitest_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// growthSizes are the sizes at which a call is measured. One that is linear takes ten times as long at the second.
var growthSizes = []int{500, 5000}

func manyItems(dice rng.Source, r *rules.Ruleset, n int) (items loot.Pack) {
	for range n {
		items = append(items, sample.Item(dice, r))
	}
	return sample.Arrange(items, 0)
}

// crowd adds n items to the pack, to the pile and to a monster beside the hero, and n monsters around.
func crowd(w *play.World, n int) {
	r := w.Scene.Rules
	w.Pack, w.Pile, w.Monsters = manyItems(w.Dice, r, n), manyItems(w.Dice, r, n), nil
	for radius := 1; len(w.Monsters) < n; radius++ {
		for at := range item.Circle(sample.Center, radius) {
			if !at.InCircle(sample.Center, radius-1) && len(w.Monsters) < n {
				m := sample.Monster(w.Dice)
				m.At, m.Ref, m.Pack = at, item.Ref(len(w.Monsters)+1), manyItems(w.Dice, r, 1)
				w.Monsters = append(w.Monsters, m)
			}
		}
	}
	w.Monsters[0].Pack = manyItems(w.Dice, r, n)
}

// greedy is a host that kills what it can, and picks as many items as it may.
type greedy struct{ *tally }

func (h greedy) Handle(e item.Event) {
	switch e := e.(type) {
	case *event.Damage:
		e.Killed = e.Who.Monster
	case *event.PickItems:
		e.Picked = e.Candidates[len(e.Candidates)-min(e.Max, len(e.Candidates)):]
	default:
		h.tally.Handle(e)
	}
}

// BenchmarkGrowthOfActions plays each action in eight crowded situations.
func BenchmarkGrowthOfActions(b *testing.B) {
	for _, a := range measuredActions() {
		for _, size := range growthSizes {
			crowded := play.Action{Name: a.Name, Prepare: func(w *play.World) play.Move {
				crowd(w, size)
				return a.Prepare(w)
			}}
			b.Run(fmt.Sprint(a.Name, "/", size), func(b *testing.B) {
				playAll(b, situations(a.rulesets[0], crowded, 8, true))
			})
		}
	}
}

func playAll(b *testing.B, all []*situation) {
	if len(all) == 0 {
		b.Skip("its first ruleset lacks the action")
	}
	for b.Loop() {
		for _, s := range all {
			b.StopTimer()
			s.rewind()
			s.Host = greedy{s.host}
			b.StartTimer()
			if err := s.play(); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// onAPack has the calls on a whole pack that are not among [play.Actions].
var onAPack = map[string]func(*item.Scene, loot.Pack) error{
	"Validate": func(s *item.Scene, p loot.Pack) error { return p.Validate(s.Rules) },
	"PickUp": func(s *item.Scene, p loot.Pack) error {
		it, err := loot.New(s, item.Scroll.Of("light"))
		if err == nil {
			_, err = p.PickUp(s, it)
		}
		return err
	},
	"Drop":  func(_ *item.Scene, p loot.Pack) error { p.Drop(p[len(p)-1]); return nil },
	"Sweep": func(_ *item.Scene, p loot.Pack) error { p = append(p, nil); p.Sweep(); return nil },
	"Continue": func(s *item.Scene, p loot.Pack) error {
		_, err := p.Continue(s)
		return err
	},
	"JSON": func(_ *item.Scene, p loot.Pack) error {
		data, err := json.Marshal(p)
		if err != nil {
			return err
		}
		return json.Unmarshal(data, &p)
	},
	"Save": func(s *item.Scene, p loot.Pack) error {
		save, err := loot.NewSave(s, p)
		if err == nil {
			_, err = save.Restore(s)
		}
		return err
	},
	"PickItems": func(_ *item.Scene, p loot.Pack) error {
		return (&event.PickItems{Candidates: p, Picked: slices.Clone(p), Max: len(p)}).Validate()
	},
	"BurnAll": func(s *item.Scene, p loot.Pack) error {
		s.Rules.Fire.Destruction, s.Pack = variant.DestroyAll, func([]item.Item) []item.Item { return p }
		return fire.HitPack(s, &event.Belongings{Strike: rules.StrikeFire, Strength: 100})
	},
}

func BenchmarkGrowthOfAPack(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(onAPack)) {
		for _, size := range growthSizes {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					s := item.NewScene(rng.New(1))
					pack := manyItems(s.Dice, s.Rules, size)
					b.StartTimer()
					if err := onAPack[name](s, pack); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// A watchedItem counts how often the library looks at it.
type watchedItem struct {
	item.Gear
	looks *int
}

func (w *watchedItem) Common() *item.State { *w.looks++; return &w.State }

func (w *watchedItem) Type() item.Type { *w.looks++; return w.Gear.Type() }

// A rule that searched a list for each item of it would look at an item hundreds of times. The monsters are
// listed again after each event that may have moved them, which a blast on nine squares has dozens of.
func TestAnActionWalksTheGamesListsAFewTimes(t *testing.T) {
	trial.Slow(t)
	const size, mostLooks, mostLists = 200, 50, 80
	for _, a := range measuredActions() {
		for seed, r := range a.rulesets {
			w := play.New(rng.New(uint64(seed)), r)
			crowd(w, size)
			var looks [3]int
			for i, list := range []*[]item.Item{&w.Pack, &w.Pile, &w.Monsters[0].Pack} {
				watched := &watchedItem{item.Gear{Class: item.Gem}, &looks[i]}
				*list = slices.Insert(*list, size/2, item.Item(watched))
			}
			move, lists := a.Prepare(w), 0
			w.Scene.Host, looks = greedy{newTally()}, [3]int{}
			w.Scene.Monsters = func([]item.Monster) []item.Monster { lists++; return w.Monsters }
			_, _ = move.Run(w.Scene) // many a move is impossible
			if slices.Max(looks[:]) > mostLooks || lists > mostLists {
				t.Errorf("in %s, %s looks at an item %v times, and lists the monsters %d times", r.Name, a.Name, looks, lists)
			}
		}
	}
}
