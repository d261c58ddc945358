package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/lamp"
)

func (v *survey) lampLife() table {
	t := table{title: "Turns of light in an oil lamp", by: "Lamp", columns: columnsOf(number, "least", "mean", "most")}
	life := func(label string, fill func(*lamp.Lamp, *item.Scene) error) {
		least, mean, most := spread(walk(v, item.Hero{}, func(s *item.Scene) (int, error) {
			l := lamp.Lamp{Kind: lamp.Oil}
			err := fill(&l, s)
			return l.Fuel, err
		}))
		t.add(label, least, mean, most)
	}
	refill := func(traits ...item.Trait) func(*lamp.Lamp, *item.Scene) error {
		return func(l *lamp.Lamp, s *item.Scene) error {
			oil := item.FreshOil()
			oil.Traits = traits
			_, err := l.Refill(s, oil)
			return err
		}
	}
	life("new", func(l *lamp.Lamp, s *item.Scene) (err error) {
		*l, err = lamp.New(s, lamp.Oil)
		return err
	})
	life("empty, then oil", refill())
	life("empty, then diluted oil", refill(item.Diluted))
	life("empty, then charging", func(l *lamp.Lamp, s *item.Scene) error { return l.Charge(s, item.Uncursed) })
	life("empty, then blessed charging", func(l *lamp.Lamp, s *item.Scene) error { return l.Charge(s, item.Blessed) })
	return t
}

func (v *survey) lampLuck() table {
	t := table{
		title: "A magic lamp, at luck 0", by: "Lamp",
		columns: columnsOf(percent, "lights", "djinni at a rub", "who grants a wish", "who attacks"),
	}
	// The fuel that a djinni leaves behind changes none of this, and would take 500 times the paths.
	narrow := &survey{ctx: v.ctx, rules: v.rules.Clone()}
	narrow.rules.Lamps.NewFuel.Sides = 1
	for _, beatitude := range beatitudes {
		start := lamp.Lamp{Kind: lamp.Magic, State: item.State{Beatitude: beatitude, Slot: item.Wielded}}
		lights := v.chance(item.Hero{}, func(s *item.Scene) (bool, error) {
			l := start
			_, err := l.Apply(s)
			return l.Lit, err
		})
		rubs := walk(narrow, item.Hero{}, func(s *item.Scene) (mood event.Mood, err error) {
			s.Host = item.HostFunc(func(e item.Event) {
				if djinni, ok := e.(*event.Summon); ok {
					mood = djinni.Mood
				}
			})
			l := start
			_, err = l.Rub(s)
			return mood, err
		})
		released := 1 - share(rubs, "")
		t.add(beatitude.String(), lights, released, share(rubs, event.Generous)/released, share(rubs, event.Hostile)/released)
	}
	v.note(narrow.err)
	return t
}
