package apitest_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// outdate leaves the scene as it is after loading: only ReadHero knows the hero.
func outdate(s *item.Scene) {
	hero := s.Hero
	s.Hero, s.ReadHero = item.Hero{}, func() item.Hero { return hero }
}

func TestEveryActionAsksForTheHero(t *testing.T) {
	rulesets := trial.Rulesets()
	for _, a := range play.Actions {
		for seed := range 2 * len(rulesets) {
			story := func(prepare func(*item.Scene)) (lines []string) {
				s := newSituation(rulesets[seed%len(rulesets)], a, uint64(seed), true)
				s.rewind()
				s.Host = item.HostFunc(func(e item.Event) {
					s.host.Handle(e)
					lines = append(lines, asJSON(e))
				})
				prepare(s.Scene)
				result, err := s.move.Run(s.Scene)
				return append(lines, asJSON(result), fmt.Sprint(err, s.rolling), asJSON(s.Memory))
			}
			if got, want := story(outdate), story(func(*item.Scene) {}); !slices.Equal(got, want) {
				t.Fatalf("%s with ReadHero:\n%q\nwith Hero:\n%q", a.Name, got, want)
			}
		}
	}
}

func asJSON[T any](value T) string {
	text, err := json.Marshal(value)
	return fmt.Sprint(string(text), err)
}

// callsOnAScene returns, by name, each function and method of nil_test.go that takes a scene.
func callsOnAScene() map[string]reflect.Value {
	calls := map[string]reflect.Value{}
	add := func(name string, f reflect.Value) {
		for i := range f.Type().NumIn() {
			if f.Type().In(i) == reflect.TypeFor[*item.Scene]() {
				calls[name] = f
			}
		}
	}
	for _, f := range functions {
		add(runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name(), reflect.ValueOf(f))
	}
	for _, receiver := range append(receivers(), &identify.Told{}) {
		of := reflect.TypeOf(receiver)
		for i := range of.NumMethod() {
			add(of.String()+"."+of.Method(i).Name, of.Method(i).Func)
		}
	}
	return calls
}

// answer calls f about a scroll that is known to be uncursed, and describes what it returns or changes.
func answer(f reflect.Value, s *item.Scene) (parts []string) {
	paper := &scroll.Scroll{Kind: scroll.Fire, State: item.State{Known: item.Knowledge{Look: true, Beatitude: true}}}
	args := soundArguments(f.Type())
	for i := range args {
		switch f.Type().In(i) {
		case reflect.TypeFor[*item.Scene]():
			args[i] = reflect.ValueOf(s)
		case reflect.TypeFor[item.Item]():
			args[i] = reflect.ValueOf(paper)
		case reflect.TypeFor[*identify.Told]():
			args[i] = reflect.ValueOf(&identify.Told{})
		}
	}
	invoke := f.Call
	if f.Type().IsVariadic() {
		invoke = f.CallSlice
	}
	for _, v := range append(invoke(args), args...) {
		if err, failed := v.Interface().(error); failed {
			parts = append(parts, err.Error())
		} else if v.Type() != reflect.TypeOf(s) && v.Type() != reflect.TypeOf(s.Rules) {
			parts = append(parts, asJSON(v.Interface()))
		}
	}
	return parts
}

func TestEveryQuestionAsksForTheHero(t *testing.T) {
	for name, f := range callsOnAScene() {
		for _, hero := range []item.Hero{
			{Role: item.Priest, Level: 9, Int: 18, Wis: 18, Cha: 18, Luck: -3, Energy: 50, MaxEnergy: 50},
			{Role: item.Wizard, Level: 1, Cha: 12, Is: item.Conditions{item.Blind, item.Deaf, item.Hallucinating}},
		} {
			kept, read := hosted(), hosted()
			kept.Hero, read.Hero = hero, hero
			outdate(read)
			if got, want := answer(f, read), answer(f, kept); !slices.Equal(got, want) {
				t.Errorf("%s with ReadHero: %.200q, with Hero: %.200q", name, got, want)
			}
		}
	}
}

func TestEveryMessageAsksForTheHero(t *testing.T) {
	kept := hosted()
	kept.Hero = item.Hero{Role: item.Priest, Is: item.Conditions{item.Blind, item.Deaf}}
	read := *kept
	outdate(&read)
	for _, id := range trial.AllIDs(t, "../../..") {
		var got, want identify.Told
		e := &item.Notice{ID: id, Item: &scroll.Scroll{Kind: scroll.Fire}}
		got.Hear(&read, e)
		want.Hear(kept, e)
		if !slices.Equal(got, want) || message.English.Text(&read, e) != message.English.Text(kept, e) {
			t.Errorf("%s is told to the hero as the scene last had it", id)
		}
	}
}

func TestTheLargestNumbersOfAGameDoNotWrap(t *testing.T) {
	trial.Slow(t)
	rulesets := trial.Rulesets()
	for seed := range 20_000 {
		dice := rng.New(uint64(seed))
		w := play.New(dice, rulesets[seed%len(rulesets)])
		action := play.Pick(dice)
		move, host, h := action.Prepare(w), newTally(), &w.Scene.Hero
		for _, n := range []*int{&h.Gold, &h.Energy, &h.MaxEnergy, &h.PeakEnergy, &h.MaxHP, &h.Touch, &h.Record, &h.Nutrition, &h.DetectingTurns} {
			*n = sample.One(dice, math.MaxInt, *n)
		}
		for i := range w.Monsters {
			w.Monsters[i].HP, w.Monsters[i].MaxHP = math.MaxInt-1, math.MaxInt
		}
		w.Scene.Host = item.HostFunc(func(e item.Event) {
			if host.Handle(e); leastAmount(e) < 0 {
				t.Fatalf("%s, seed %d: %+v", action.Name, seed, e)
			}
		})
		_, _ = move.Run(w.Scene) // many a move is impossible
	}
}

func leastAmount(e item.Event) int {
	switch e := e.(type) {
	case *event.Energy:
		return min(e.Energy, e.Max)
	case *event.Damage:
		return e.HP
	case *event.Heal:
		return e.HP
	case *event.Afflict:
		return e.Turns
	}
	return 0
}
