package item_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestKeptEventsOutlastLaterActions(t *testing.T) {
	g := trial.Watch(item.NewScene(rng.New(1)))
	g.Level = []item.Monster{{Ref: 1, Noun: "newt", At: item.Point{X: 1}}, {Ref: 2, Noun: "ant", At: item.Point{Y: 1}}}
	// Items are shown by address, since they do change.
	show := func(e item.Event) string { return fmt.Sprintf("%+v", e) }
	var shown []string
	g.Reply = func(e item.Event) { shown = append(shown, show(e)) }
	for _, kind := range []item.Kind{scroll.Identify, scroll.Fire, scroll.Charging, scroll.Earth, scroll.Identify, scroll.Taming} {
		g.Carried = nil
		for range 9 {
			g.Carried = append(g.Carried, &item.Gear{Class: item.Wand})
		}
		if _, err := (&scroll.Scroll{Kind: kind}).Read(g.Scene); err != nil {
			t.Fatal(err)
		}
	}
	for i, e := range g.Events {
		if now := show(e); now != shown[i] {
			t.Errorf("%s has become %s", shown[i], now)
		}
	}
	if len(trial.All[*event.PickItems](g)) < 2 {
		t.Errorf("too few lists were kept: %v", g.IDs())
	}
}

func TestAfterAnImpossibleAnswerTheReadingStillEnds(t *testing.T) {
	g, wand := trial.New(t, rules.NetHack343()), &item.Gear{Class: item.Wand}
	g.Reply = trial.On(func(e *event.PickItems) { e.Picked = []item.Item{wand} })
	paper := scroll.Scroll{Kind: scroll.Charging}
	result, err := paper.Read(g.Scene)
	if !errors.Is(err, item.ErrAnswer) || !result.Time || !paper.Gone || !g.Identified(paper.Type()) || wand.Recharged != 0 {
		t.Errorf("the reading gives %+v, %v, and leaves %+v and %+v", result, err, paper, wand)
	}
}

func TestTheHostMayCallTheLibraryInsideAnEvent(t *testing.T) {
	g := trial.New(t, rules.NetHack367(), 1, 0)
	burnt, rings := &scroll.Scroll{Kind: scroll.Light}, []*item.Gear{{Class: item.Ring}, {Class: item.Ring}}
	rings[0].Beatitude, rings[1].Beatitude, burnt.Beatitude = item.Cursed, item.Cursed, item.Cursed
	g.Carried = []item.Item{rings[0], burnt, rings[1]}
	g.Reply = trial.On(func(e *event.Change) {
		if e.Item == rings[0] {
			if err := fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 3}); err != nil {
				t.Error(err)
			}
		}
	})
	_, err := (&scroll.Scroll{Kind: scroll.RemoveCurse, State: item.State{Beatitude: item.Blessed}}).Read(g.Scene)
	if err != nil || !burnt.Gone || burnt.Beatitude != item.Cursed || rings[1].Beatitude != item.Uncursed {
		t.Errorf("the reading gives %v, and leaves %+v and %+v", err, burnt, rings[1])
	}
}
