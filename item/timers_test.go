package item_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

func TestTimersApplyEvents(t *testing.T) {
	blind := func(turns int) item.Event { return &event.Afflict{Status: item.Blind, Turns: turns} }
	replace := &event.Afflict{Status: item.Blind, Turns: 3, Replace: true}
	for what, c := range map[string]struct {
		events []item.Event
		want   int
	}{
		"turns add up":              {[]item.Event{blind(5), blind(7)}, 12},
		"0 lifts the limit":         {[]item.Event{blind(5), blind(0)}, item.Forever},
		"turns do not set a limit":  {[]item.Event{blind(0), blind(5)}, item.Forever},
		"a replacement does":        {[]item.Event{blind(0), replace}, 3},
		"a replacement may be new":  {[]item.Event{replace}, 3},
		"a cure ends it":            {[]item.Event{blind(0), &event.Cure{Status: item.Blind}}, 0},
		"a cure ends no other":      {[]item.Event{&event.Cure{Status: item.Deaf}, blind(2), &event.Cure{Status: item.Deaf}}, 2},
		"a sum does not overflow":   {[]item.Event{blind(math.MaxInt), blind(9)}, math.MaxInt},
		"anything else is harmless": {[]item.Event{blind(4), nil, (*event.Cure)(nil), &event.Heal{}, blind(-2)}, 4},
	} {
		var timers item.Timers
		for _, e := range c.events {
			timers.Apply(e)
		}
		if timers[item.Blind] != c.want || timers.Has(item.Blind) != (c.want != 0) {
			t.Errorf("%s: got %v, want %d", what, timers, c.want)
		}
	}
}

func TestAddingNoTurnsGivesNoCondition(t *testing.T) {
	var timers item.Timers
	if timers.Add(item.Blind, 0); timers.Has(item.Blind) {
		t.Errorf("got %v", timers)
	}
}

func TestConditionsThatBelongTogetherEndTogether(t *testing.T) {
	slow := &event.Afflict{Status: item.Slowed}
	timers := item.Timers{item.Hasted: 9, item.Levitating: 1, item.CanLand: item.Forever}
	timers.Apply(slow)
	if timers.Tick(1); len(timers) > 0 {
		t.Errorf("%v is left", timers)
	}
	timers = item.Timers{item.Levitating: 5, item.CanLand: item.Forever}
	timers.Apply(&event.Cure{Status: item.Levitating})
	if timers.Apply(slow); !maps.Equal(timers, item.Timers{item.Slowed: item.Forever}) {
		t.Errorf("%v is left", timers)
	}
}

func TestAConditionLastsItsTurnsHoweverTheyPass(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lasts := rapid.IntRange(1, 40).Draw(t, "lasts")
		timers, passed := item.Timers{item.Punished: item.Forever, item.Blind: lasts}, 0
		for _, turns := range rapid.SliceOf(rapid.IntRange(-1, 9)).Draw(t, "turns") {
			had := passed < lasts
			ended := timers.Tick(turns)
			passed += max(turns, 0)
			want := item.Conditions{item.Blind, item.Punished}
			if passed >= lasts {
				want = want[1:]
			}
			if !slices.Equal(timers.Conditions(), want) || ended.Has(item.Blind) != (had && passed >= lasts) {
				t.Fatalf("after %d turns: %v, and %v ended", passed, timers, ended)
			}
		}
	})
}

func TestTimersSurviveASave(t *testing.T) {
	timers := item.Timers{item.Punished: item.Forever, item.Blind: 9}
	var fromJSON, fromGob item.Timers
	var file bytes.Buffer
	text, err := json.Marshal(timers)
	err = errors.Join(err, json.Unmarshal(text, &fromJSON), gob.NewEncoder(&file).Encode(timers), gob.NewDecoder(&file).Decode(&fromGob))
	if err != nil || !maps.Equal(fromJSON, timers) || !maps.Equal(fromGob, timers) {
		t.Errorf("got %v and %v, with error %v", fromJSON, fromGob, err)
	}
}

func TestCuringSpeedEndsHasteToo(t *testing.T) {
	timers := item.Timers{item.Hasted: 10, item.Fast: item.Forever, item.Blind: 5}
	if timers.Apply(&event.Cure{Status: item.Fast}); len(timers) != 1 || !timers.Has(item.Blind) {
		t.Errorf("the timers are %v, want only blindness", timers)
	}
}

func TestLetterCaseMakesNoSecondTimer(t *testing.T) {
	timers := item.Timers{"Poisoned": 5}
	timers.Apply(&event.Afflict{Status: "poisoned", Turns: 4})
	timers.Apply(&event.Cure{Status: "poisoned", Turns: 2})
	if !maps.Equal(timers, item.Timers{"Poisoned": 7}) || !timers.Has("POISONED") {
		t.Errorf("the timers are %v", timers)
	}
	if timers.Apply(&event.Cure{Status: "poisoned"}); len(timers) > 0 {
		t.Errorf("after a cure the timers are %v", timers)
	}
}
