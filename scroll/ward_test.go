package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestWard(t *testing.T) {
	const drawn = " Change=draw-ward Ward=eye; discover"
	eye := func(g *trial.Game, c *scroll.Scroll) {
		c.Ward = "eye"
		g.Level = []item.Monster{
			{Noun: "newt", At: item.Point{X: 1, Y: 1}},
			{Noun: "lich", At: item.Point{X: -1}, MagicResistance: 90},
			{Noun: "far", At: item.Point{X: 2}},
		}
	}
	play(t, rules.DNetHack(), "ward", []tale{
		{name: "uncursed", setup: eye, want: "scroll.ward/engraved" + drawn},
		{name: "blessed", setup: eye, power: item.Blessed, want: "scroll.ward/engraved/full" + drawn},
		{name: "cursed", setup: eye, power: item.Cursed, want: "scroll.ward/blood" + drawn},
		{name: "on lava", setup: eye, place: item.Features{item.OnLava}, want: "scroll.not-here; call"},
		{name: "on an altar", setup: eye, place: item.Features{item.OnAltar}, want: "scroll.not-here; call"},
		{
			name: "confused", setup: eye, is: confused, draws: []int{0, 0, 99, 89},
			want: "scroll.scare(newt) Status=fleeing Turns=100; scroll.ward/engraved" + drawn,
		},
		{
			name: "confused, cursed", setup: eye, is: confused, power: item.Cursed,
			want: "scroll.rouse(newt) Mood=awake; scroll.rouse(lich) Mood=awake; scroll.ward/blood" + drawn,
		},
		{
			name: "hallucinating", setup: eye, is: item.Conditions{item.Confused, item.Hallucinating},
			want: "scroll.ward/engraved Change=draw-ward; discover",
		},
	})
}

func TestOnlyAWardThatIsDrawnAndMadeOutIsLearnt(t *testing.T) {
	for _, c := range []struct {
		is     item.Conditions
		place  item.Features
		learnt bool
	}{{learnt: true}, {is: hallucinating}, {place: item.Features{item.OnLava}}} {
		g := trial.New(t, rules.DNetHack())
		g.Hero.Is, g.Place.Is = c.is, c.place
		read(t, g, &scroll.Scroll{Kind: "ward", Ward: "hamsa"})
		if g.Memory.Wards.Has("hamsa") != c.learnt || len(g.Memory.Wards) > 1 {
			t.Errorf("%+v: the hero knows %v", c, g.Memory.Wards)
		}
	}
}

func TestWarding(t *testing.T) {
	learned := func(g *trial.Game, _ *scroll.Scroll) { g.Memory.Wards.Add("eye", "hamsa") }
	choosing := func(ward event.Option) func(item.Event) { return trial.On(func(e *event.PickOne) { e.Choice = ward }) }
	play(t, rules.DNetHack(), "warding", []tale{
		{name: "uncursed", setup: learned, reply: choosing("hamsa"), want: "ask/ward; scroll.ward/burnt Change=draw-ward Ward=hamsa; discover"},
		{name: "blessed", setup: learned, power: item.Blessed, want: "ask/ward; scroll.ward/burnt/full Change=draw-ward Ward=eye; discover"},
		{name: "cancelled", setup: learned, reply: choosing(""), want: "ask/ward; discover"},
		{name: "on lava", setup: learned, place: item.Features{item.OnLava}, want: "ask/ward; scroll.not-here; discover"},
		{name: "no ward known", want: "scroll.nothing; discover"},
		{name: "confused", setup: learned, is: confused, want: "scroll.ward/burnt Change=draw-ward; discover"},
		{name: "cursed", is: hallucinating, power: item.Cursed, want: "scroll.wards-erased Change=erase-wards; call"},
		{name: "hallucinating", is: hallucinating, want: "scroll.wards-scrambled Change=scramble-wards; call"},
	})
}

func TestANewScrollOfWardBearsOneOfEightSigns(t *testing.T) {
	r := rules.DNetHack()
	for draw, want := range map[int]item.Ward{
		9: "garuda", 10: "cat lord", 25: "queen", 35: "eye", 45: "elder sign", 55: "hamsa", 69: "pentagram", 72: "hexagram",
	} {
		if made, err := scroll.New(trial.New(t, r, 1, draw).Scene, "ward"); err != nil || made.Ward != want {
			t.Errorf("a draw of %d makes %+v, %v; want %s", draw, made, err, want)
		}
	}
}
