package apitest_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A tally is a host that counts events and answers prompts, without allocating.
type tally struct {
	events int
	lists  int // in the prompts
	typed  string
	aim    item.Point
	breeds []event.Breed
}

func (h *tally) Handle(e item.Event) {
	h.events++
	switch e := e.(type) {
	case *event.PickOne:
		h.lists++
	case *event.PickItems:
		h.lists += 2
	case *event.Text:
		e.Answer = h.typed
		if e.ID != notice.AskWrite {
			e.Answer = h.breeds[0].Name
		}
	case *event.PickPoint:
		e.Point = &h.aim
	case *event.Species:
		e.Matches = h.breeds
	}
}

func newTally() *tally {
	return &tally{aim: sample.Center.Add(item.Point{X: 2}), breeds: []event.Breed{{Name: "gnome lord"}}}
}

// A situation is a made-up world with a move to make, which can be made again and again.
type situation struct {
	*item.Scene
	move play.Move
	host *tally

	// These are as before the move.
	dice   rng.Seeded
	memory *item.Memory
	items  [][2]reflect.Value // each item, and a copy

	rolling rng.Seeded
}

func newSituation(r *rules.Ruleset, a play.Action, seed uint64, hosted bool) *situation {
	dice := rng.New(seed)
	w := play.New(dice, r)
	s := &situation{Scene: w.Scene, move: a.Prepare(w), host: newTally(), dice: *dice, memory: w.Scene.Memory.Clone()}
	s.Dice = &s.rolling
	if hosted {
		s.Host = s.host
	}
	if it := s.move.Item; it != nil && strings.HasSuffix(a.Name, ".Write") {
		s.host.typed = w.Typed(it.Type().Class)
	}
	for _, it := range w.Items() {
		live := reflect.ValueOf(it).Elem()
		s.items = append(s.items, [2]reflect.Value{live, reflect.ValueOf(live.Interface())})
	}
	return s
}

// rewind takes the move back. It allocates nothing, and leaves the memory the room that it has gained.
func (s *situation) rewind() {
	for _, pair := range s.items {
		pair[0].Set(pair[1])
	}
	now, before := s.Memory, *s.memory
	before.Spells, before.Discoveries = append(now.Spells[:0], before.Spells...), append(now.Discoveries[:0], before.Discoveries...)
	clear(now.Names)
	maps.Copy(now.Names, before.Names)
	before.Names = now.Names
	*now, s.rolling, s.host.events, s.host.lists = before, s.dice, 0, 0
}

func (s *situation) play() error {
	_, err := s.move.Run(s.Scene)
	return err
}

// situations returns those among n in which the action is possible. Each has been played once, to warm it up.
func situations(r *rules.Ruleset, a play.Action, n uint64, hosted bool) (all []*situation) {
	for seed := range n {
		all = append(all, newSituation(r, a, seed, hosted))
	}
	return slices.DeleteFunc(all, func(s *situation) bool {
		s.rewind()
		return s.play() != nil
	})
}
