package gametest_test

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/scroll"
)

var rulesets = rapid.OneOf(itemtest.Ruleset(), itemtest.HouseRules(), ownRules)

var ownRules = rapid.Custom(func(t *rapid.T) *rules.Ruleset { return sample.Own(itemtest.Dice(t)) })

// A transcript is a world under a referee, whose player answers at random, and a copy of each event
// of the latest move.
type transcript struct {
	*referee
	events []string
}

func newTranscript(t failer, dice rng.Source, r *rules.Ruleset) *transcript {
	w, game := play.New(dice, r), &transcript{}
	game.referee = newReferee(t, w, item.HostFunc(func(e item.Event) {
		n := e.Note()
		line := fmt.Sprintf("%T %s %v %v %d %v %q %t", e, n.ID, n.Who, n.At, n.N, n.About, n.Word, n.Unnoticed)
		if n.Item != nil {
			line += fmt.Sprint(n.Item.Common().Ref)
		}
		game.events = append(game.events, line)
		answer(w, e)
	}))
	return game
}

func (game *transcript) act(action play.Action) {
	game.events = nil
	game.Sweep()
	move := action.Prepare(game.World)
	hero := game.Scene.Hero
	hero.Is, hero.Skills = slices.Clone(hero.Is), maps.Clone(hero.Skills)
	var stack int
	if move.Item != nil {
		stack = move.Item.Common().Quantity()
	}

	result, err := game.play(action.Name, move)
	if errors.Is(err, item.ErrAnswer) || !reflect.DeepEqual(hero, game.Scene.Hero) {
		game.fail("%s changed the hero, or refused a fair answer: %v", action.Name, err)
	}
	if c, ok := move.Item.(*scroll.Scroll); ok && action.Name == "scroll.Scroll.Read" && !burns(game.Scene.Rules, c) {
		if spent := stack - c.Quantity(); spent > 1 || spent == 1 && !result.Time {
			game.fail("reading %s spent %d of %d, with %+v", c.Kind, spent, stack, result)
		}
	}
	game.events = append(game.events, fmt.Sprint(result.Outcome, result.Time, result.Busy, err))
}

// burns reports whether a scroll's own blast can reach the rest of its stack.
func burns(r *rules.Ruleset, c *scroll.Scroll) bool {
	row := r.Scrolls.Find(c.Kind)
	blasts := row.Effect == rules.EffectFire || row.Effect == variant.EffectResistance || !row.Spell.IsZero()
	return blasts && !row.Traits.Has(rules.Fireproof)
}

// A relay lets one game roll, and then gives its twin the same rolls.
type relay struct {
	t     failer
	first *rngtest.Recorder
}

func (d relay) IntN(n int) int {
	rolls := d.first.Rolls
	if len(rolls) == 0 || rolls[0].Sides != n {
		d.t.Fatalf("the twin rolls a d%d in place of %v", n, rolls)
	}
	d.first.Rolls = rolls[1:]
	return rolls[0].Value
}

func TestEveryActionKeepsItsPromisesAndRepeatsWithTheSameDice(t *testing.T) {
	trial.Slow(t)
	rapid.Check(t, func(t *rapid.T) {
		r, dice := rulesets.Draw(t, "rules"), rngtest.Record(itemtest.Dice(t))
		game, twin := newTranscript(t, dice, r), newTranscript(t, relay{t, dice}, r)
		both := func(step func(*transcript)) func(*rapid.T) {
			return func(t *rapid.T) {
				step(game)
				step(twin)
				if len(dice.Rolls) > 0 || !slices.Equal(game.events, twin.events) || !reflect.DeepEqual(snap(game.World), snap(twin.World)) {
					t.Fatalf("the same dice gave\n%q and\n%q", game.events, twin.events)
				}
			}
		}
		anyAction := both(func(g *transcript) { g.act(sample.One(g.Dice, play.Actions...)) })
		t.Repeat(map[string]func(*rapid.T){
			"read a scroll": both(func(g *transcript) { g.act(play.Actions[0]) }),
			"a usual move":  both(func(g *transcript) { g.act(play.Pick(g.Dice)) }),
			"any move":      anyAction,
			"travel":        both(func(g *transcript) { travel(g.World) }),
		})
	})
}

// travel gives a world another hero, place and level.
func travel(w *play.World) {
	w.Scene.Hero, w.Scene.Place = sample.Hero(w.Dice, w.Scene.Rules), sample.Place(w.Dice, w.Scene.Rules)
	w.Populate()
	chart(w)
}

// chart gives a world a map, two times in three, or takes it away.
func chart(w *play.World) { w.Scene.Square = sample.One(w.Dice, nil, play.Square, play.Square) }

func TestNoHostIsTheSameAsOneThatIgnoresEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, seed := rulesets.Draw(t, "rules"), rapid.Uint64().Draw(t, "seed")
		alone, ignored := play.New(rng.New(seed), r), play.New(rng.New(seed), r)
		ignored.Scene.Host = item.HostFunc(ignore)
		for range rapid.IntRange(1, 100).Draw(t, "moves") {
			var outcomes []string
			for _, w := range []*play.World{alone, ignored} {
				if sample.Rarely(w.Dice, 8) {
					travel(w)
				}
				action := play.Pick(w.Dice)
				result, err := action.Prepare(w).Run(w.Scene)
				outcomes = append(outcomes, fmt.Sprint(action.Name, result.Outcome, result.Time, result.Busy, result.Made, err, w.Dice.IntN(1<<30)))
			}
			if outcomes[0] != outcomes[1] || !reflect.DeepEqual(snap(alone), snap(ignored)) {
				t.Fatalf("with no host: %s\nwith one: %s", outcomes[0], outcomes[1])
			}
		}
	})
}

func TestAnImpossibleInputIsRefusedBeforeAnythingHappens(t *testing.T) {
	flaws := map[string]func(*play.World){
		"a hero's luck": func(w *play.World) { w.Scene.Hero.Luck = 99 },
		"any one item": func(w *play.World) {
			if items := w.Items(); len(items) > 0 {
				sample.One(w.Dice, items...).Common().Beatitude = "holy"
			}
		},
		"all that lies on the floor": func(w *play.World) {
			for _, it := range w.Pile {
				it.Common().Count = -1
			}
		},
	}
	for name, spoil := range flaws {
		t.Run(name, func(t *testing.T) {
			dice, refusals := rng.New(1), 0
			for range 2000 {
				w := play.New(dice, sample.One(dice, sample.Games()...))
				action := play.Pick(dice)
				move := action.Prepare(w)
				spoil(w)
				rolls, events, before := rngtest.Record(dice), 0, snap(w)
				w.Scene.Dice, w.Scene.Host = rolls, item.HostFunc(func(e item.Event) { events++; answer(w, e) })
				if _, err := move.Run(w.Scene); errors.Is(err, item.ErrInvalid) {
					if refusals++; len(rolls.Rolls) > 0 || events > 0 || !reflect.DeepEqual(before, snap(w)) {
						t.Fatalf("%s %+v: %d rolls, %d events or a change came before: %v", action.Name, move.Item, len(rolls.Rolls), events, err)
					}
				}
			}
			if refusals == 0 {
				t.Error("nothing was refused")
			}
		})
	}
}

// A face is a die that always shows the same one.
type face func(sides int) int

func (f face) IntN(n int) int { return f(n) }

var stuckDice = []face{func(int) int { return 0 }, func(n int) int { return n - 1 }}

func playAllWithStuckDice(t failer, r *rules.Ruleset, choices rng.Source) {
	for _, dice := range stuckDice {
		w := play.New(choices, r)
		w.Scene.Dice = dice
		game := newReferee(t, w, item.HostFunc(func(e item.Event) { answer(w, e) }))
		for _, action := range play.Actions {
			w.Sweep()
			_, _ = game.play(action.Name, action.Prepare(w))
		}
	}
}

func TestEveryActionEndsWithStuckDice(t *testing.T) {
	for i, r := range sample.Games() {
		playAllWithStuckDice(t, r, rng.New(uint64(i)))
		playAllWithStuckDice(t, sample.Own(rng.New(uint64(i))), rng.New(uint64(i)))
	}
}

func TestAMixOfSwitchesIsRefusedOrPlayable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := homemade(itemtest.Dice(t))
		if err := r.Validate(); err == nil {
			playAllWithStuckDice(t, r, rng.New(rapid.Uint64().Draw(t, "seed")))
		} else if !errors.Is(err, rules.ErrInvalidRuleset) || err.Error() == rules.ErrInvalidRuleset.Error() {
			t.Fatalf("refused with no reason: %v", err)
		}
	})
}

func TestEveryScrollWorksWithAnyHost(t *testing.T) {
	stages := []struct {
		name  string
		world func(rng.Source, *rules.Ruleset) *play.World
		host  item.HostFunc
	}{
		{"no host", play.New, nil},
		{"a host that ignores everything", play.New, ignore},
		{"a host that kills at the first wound", play.New, slay},
		{"no pack and no monsters", play.Empty, ignore},
	}
	for _, stage := range stages {
		t.Run(stage.name, func(t *testing.T) {
			dice := rng.New(1)
			for _, r := range sample.Games() {
				for _, row := range r.Scrolls.Rows {
					readInEveryManner(t, row.Kind, stage.host, func() *play.World { return stage.world(dice, r) })
				}
			}
		})
	}
}

// readInEveryManner reads a scroll of each beatitude, confused and not, each in a new world.
func readInEveryManner(t *testing.T, kind item.Kind, host item.HostFunc, newWorld func() *play.World) {
	for _, beatitude := range []item.Beatitude{item.Cursed, item.Uncursed, item.Blessed} {
		for _, set := range []func(*item.Conditions, ...item.Condition){(*item.Conditions).Add, (*item.Conditions).Remove} {
			w := newWorld()
			c := &scroll.Scroll{Kind: kind, State: item.State{Beatitude: beatitude, Known: item.Knowledge{Look: true}}}
			w.Give(c)
			set(&w.Scene.Hero.Is, item.Confused)
			read := c.Read
			if host != nil {
				game := newReferee(t, w, host)
				read = func(*item.Scene) (item.Result, error) { return game.play(string(kind), play.Move{Run: c.Read}) }
			}
			if result, err := read(w.Scene); err != nil || result.Outcome == "" || c.Gone && !result.Time {
				t.Fatalf("%s, %s %s: %+v, %v", w.Scene.Rules.Name, beatitude, kind, result, err)
			}
		}
	}
}
