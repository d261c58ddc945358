package itemtest_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/scroll"
)

// A game keeps its own pack, and is correct until its bug has had an event.
type game struct {
	*item.Scene
	pack []item.Item
}

func (g *game) handle(e item.Event) {
	switch e := e.(type) {
	case *event.Lose:
		g.pack = slices.DeleteFunc(g.pack, func(it item.Item) bool { return it.Common().Gone })
	case *event.Gain:
		g.pack = append(g.pack, e.Item)
	case *event.Damage:
		e.Killed = e.HP > 10
	case *event.Explode:
		_ = fire.Explode(g.Scene, &event.Explode{Notice: item.Notice{At: e.At}, Type: event.FireDamage, Damage: e.Damage, Blameless: true})
	case *event.Bill:
		_, _ = shop.Keeper{}.Fee(g.Scene, e.Item, e.Use)
	case *event.PickPoint:
		e.Point = &item.Point{X: 11, Y: 11}
	case *event.PickLevel:
		level := 3
		e.Level = &level
	case *event.Text:
		e.Answer = "identify"
	case *event.Find:
		e.Found = event.Here
	case *event.Fits:
		e.OK = e.At.X < 11
	case *event.Teleport:
		e.Far = true
	case *event.Summon:
		e.Noticed = true
	case *event.Terrain:
		e.Changed = true
	case *event.Special:
		e.Obvious = true
	case item.Prompt:
		e.Decline()
	case *event.Species:
		e.Matches = []event.Breed{{Name: "newt"}}
	}
}

func withBug(bug func(*game, item.Event)) func(*item.Scene) {
	return func(s *item.Scene) {
		g := &game{Scene: s, pack: s.Pack(nil)}
		s.Pack = func([]item.Item) []item.Item { return g.pack }
		s.Host = item.HostFunc(func(e item.Event) {
			g.handle(e)
			bug(g, e)
		})
	}
}

// on returns a bug that only one type of event sets off.
func on[E item.Event](bug func(*game, E)) func(*game, item.Event) {
	return func(g *game, e item.Event) {
		if e, ok := e.(E); ok {
			bug(g, e)
		}
	}
}

func TestACorrectHostPasses(t *testing.T) {
	trial.Slow(t)
	for _, r := range []*rules.Ruleset{rules.NetHack500(), rules.DNetHack()} {
		if err := itemtest.TestHost(r, withBug(func(*game, item.Event) {})); err != nil {
			t.Errorf("%s: %v", r.Name, err)
		}
	}
}

func TestAHostMayIgnoreEverything(t *testing.T) {
	if err := itemtest.TestHost(rules.NetHack343(), func(s *item.Scene) { s.Host = item.HostFunc(func(item.Event) {}) }); err != nil {
		t.Error(err)
	}
}

func TestEachFaultIsFound(t *testing.T) {
	trial.Slow(t)
	// Bugs that different events set off share a run, and each must still be told apart.
	runs := []map[string]func(*game, item.Event){{
		"*event.Teleport teleport: the host panics: host_test.go:": func(_ *game, e item.Event) {
			if e.Note().ID == "teleport" {
				*(*int)(nil) = 1
			}
		},
		"ask/charge: the host gives an impossible answer": on(func(_ *game, e *event.PickItems) {
			if e.ID == "ask/charge" {
				e.Picked = []item.Item{&scroll.Scroll{}}
			}
		}),
		"impossible answer to query/find":                     on(func(_ *game, e *event.Find) { e.Found = "yes" }),
		"gives a species without a name":                      on(func(_ *game, e *event.Species) { e.Matches[0].Name = "" }),
		"*event.Damage damage: the host writes to HP":         on(func(_ *game, e *event.Damage) { e.HP /= 2 }),
		"the host leaves the hero or the memory invalid":      on(func(g *game, _ *event.Adjust) { g.Hero.Gold -= 1 << 20 }),
		"the host takes the loss off the stack a second time": on(func(_ *game, e *event.Lose) { e.Item.Common().Count -= e.Count }),
		"the host lists an item twice":                        on(func(g *game, e *event.Gain) { g.pack = append(g.pack, e.Item) }),
	}, {
		"ask/class: the host never gives an answer that ends": on(func(_ *game, e *event.Text) { e.Escaped = e.ID == "ask/class" }),
		"the host calls back into the library without end": on(func(g *game, _ *event.Noise) {
			_ = fire.Explode(g.Scene, &event.Explode{Notice: item.Notice{At: item.Point{X: 50}}, Type: event.FireDamage})
		}),
		"the host brings back an item that is gone": on(func(_ *game, e *event.Lose) { e.Item.Common().Gone = false }),
		"does not keep the item of an event.Gain":   on(func(g *game, _ *event.Gain) { g.pack = g.pack[:len(g.pack)-1] }),
		"*event.Handle lamp.wield: the host leaves an item invalid": on(func(_ *game, e *event.Handle) {
			if e.Op == event.Wield {
				e.Item.Common().Slot = "hand"
			}
		}),
	}, {
		"the host still lists an item that is gone": on(func(g *game, e *event.Lose) {
			if e.Item.Common().Gone {
				g.pack = append(g.pack, e.Item)
			}
		}),
		"fire.noise: the host writes to Notice": on(func(_ *game, e *event.Noise) { e.At.X++ }),
		"the host leaves an item invalid": on(func(g *game, _ *event.Summon) {
			g.pack = append(g.pack, &scroll.Scroll{Kind: "no such kind"})
		}),
	}}
	for _, bugs := range runs {
		err := itemtest.TestHost(rules.NetHack343(), withBug(func(g *game, e item.Event) {
			for _, bug := range bugs {
				bug(g, e)
			}
		}))
		for want := range bugs {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("no %q in:\n%v", want, err)
			}
		}
	}
}

func TestABrokenSetupIsReported(t *testing.T) {
	if err := itemtest.TestHost(nil, func(*item.Scene) {}); !errors.Is(err, rules.ErrInvalidRuleset) {
		t.Errorf("nil rules: %v", err)
	}
	if err := itemtest.TestHost(rules.NetHack500(), nil); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("nil game: %v", err)
	}
	for want, newGame := range map[string]func(*item.Scene){
		"the host is nil": func(*item.Scene) {},
		"no map yet":      func(*item.Scene) { panic("no map yet") },
	} {
		if err := itemtest.TestHost(rules.NetHack500(), newGame); err == nil || strings.Count(err.Error(), want) != 1 {
			t.Errorf("want %q once, got %v", want, err)
		}
	}
}
