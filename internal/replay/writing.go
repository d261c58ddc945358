package main

import (
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/scroll"
)

// A paper is a book or a scroll.
type paper interface {
	item.Item
	Write(*item.Scene, *marker.Marker) (item.Result, error)
}

func writingActions() map[string]action {
	return map[string]action{"marker.write": {perform: write}}
}

// write gives the hero the case's labels where the ruleset looks for them, and writes.
func write(s *stage) error {
	for _, t := range s.given.Hero.Labels {
		if s.scene.Rules.Writing.Labels == variant.LabelsCarried {
			s.carried = append(s.carried, &scroll.Scroll{Kind: t.Kind, State: item.State{Known: item.Knowledge{Look: true}}})
		} else {
			s.scene.Memory.Labels.Add(t.Kind)
		}
	}
	return with(paper.Write)(s)
}
