package lamp_test

import (
	"maps"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

func sceneOf(r *rules.Ruleset, dice rng.Source) *item.Scene {
	return &item.Scene{Rules: r, Dice: dice, Memory: &item.Memory{}}
}

// chances are fractions, as in "1/6", by outcome.
type chances[T comparable] map[T]string

// of checks that a play has these outcomes and no others.
func (want chances[T]) of(t *testing.T, r *rules.Ruleset, play func(*item.Scene) T) {
	t.Helper()
	d, err := odds.Of(t.Context(), 100_000, func(dice rng.Source) T { return play(sceneOf(r, dice)) })
	got := chances[T]{}
	for outcome := range d.All() {
		got[outcome] = d.ChanceOf(outcome).String()
	}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("%s: chances are %v, want %v; error: %v", r.Name, got, want, err)
	}
}

type outcomes = chances[notice.ID]

func TestOddsOfLightingACursedLamp(t *testing.T) {
	light := func(kind item.Kind) func(*item.Scene) notice.ID {
		return func(s *item.Scene) notice.ID { return apply.outcome(t, lampOf(kind, item.Cursed, 100), s) }
	}
	spilling := outcomes{notice.LampOn: "1/2", notice.LampSpills: "1/6", notice.LampSputters: "1/3"}
	spilling.of(t, rules.NetHack500(), light(lamp.Oil))
	spilling.of(t, rules.NetHack500(), light(lamp.Magic))

	even := outcomes{notice.LampOn: "1/2", notice.LampSputters: "1/2"}
	even.of(t, rules.NetHack500(), light(lamp.Lantern))
	even.of(t, rules.NetHack367(), light(lamp.Oil))
	even.of(t, rules.NetHack343(), light(lamp.Oil))
}

func TestFireLightsACursedLampHalfOfTheTime(t *testing.T) {
	for _, r := range games {
		chances[bool]{true: "1/2", false: "1/2"}.of(t, r, func(s *item.Scene) bool {
			l := lampOf(lamp.Oil, item.Cursed, 100)
			actions["Ignite"].on(t, l, s)
			return l.Lit
		})
	}
}

// withFixedFuel spares a walk the 500 amounts of fuel that a vacated lamp can have.
func withFixedFuel(r *rules.Ruleset) *rules.Ruleset {
	r = r.Clone()
	r.Lamps.NewFuel.Sides = 1
	return r
}

func TestOddsOfOneRub(t *testing.T) {
	released := notice.LampDjinniWish.Family()
	for _, r := range games {
		want := outcomes{released: "1/3", notice.LampSmoke: "1/3", notice.LampNothing: "1/3"}
		if r.Name == "xnethack" {
			want = outcomes{released: "1"}
		}
		want.of(t, withFixedFuel(r), func(s *item.Scene) notice.ID { return rub.outcome(t, wieldedMagicLamp(item.Uncursed), s).Family() })
	}
}

func TestOddsOfADjinnisMoodInEveryGame(t *testing.T) {
	moods := func(generous, middling, hostile string) chances[event.Mood] {
		return chances[event.Mood]{event.Generous: generous, event.Tame: middling, event.Peaceful: middling, event.Departed: middling, event.Hostile: hostile}
	}
	for _, r := range games {
		r = withFixedFuel(r)
		r.Lamps.Rubbing = variant.RubReleases
		for beatitude, want := range map[item.Beatitude]chances[event.Mood]{
			item.Blessed: moods("4/5", "1/20", "1/20"), item.Uncursed: moods("1/5", "1/5", "1/5"), item.Cursed: moods("1/20", "1/20", "4/5"),
		} {
			if r.Name == "fiqhack" && beatitude == item.Cursed {
				want = moods("1/20", "1/25", "83/100") // its 15 middling draws do not divide by four
			}
			want.of(t, r, func(s *item.Scene) event.Mood {
				g := trial.Watch(s)
				rub.outcome(t, wieldedMagicLamp(beatitude), s)
				return trial.Only[*event.Summon](t, g).Mood
			})
		}
	}
}

func TestARandomLampIsChosenByFrequency(t *testing.T) {
	chances[item.Kind]{lamp.Oil: "1/2", lamp.Lantern: "1/3", lamp.Magic: "1/6"}.of(t, withFixedFuel(rules.NetHack500()), func(s *item.Scene) item.Kind {
		l, err := lamp.Random(s)
		if err != nil {
			t.Fatal(err)
		}
		return l.Kind
	})
}
