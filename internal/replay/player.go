package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng/rngtest"
)

var errUnknownAction = errors.New("unknown action")

// A player replays the cases of one action under one ruleset.
type player struct {
	rules  *rules.Ruleset
	action action
	// watch, if set, is shown each event.
	watch func(item.Event)
}

func newPlayer(ruleset, name string) (player, error) {
	r, err := rules.Named(ruleset)
	if err != nil {
		return player{}, err
	}
	all := actions()
	chosen, ok := all[strings.ToLower(strings.TrimSpace(name))]
	if !ok {
		return player{}, fmt.Errorf("%w %q: choose from %s", errUnknownAction, name, strings.Join(slices.Sorted(maps.Keys(all)), ", "))
	}
	return player{rules: r, action: chosen}, nil
}

// replay runs the case on one line of input.
func (p player) replay(line []byte) report {
	var c recordedCase
	if err := json.Unmarshal(line, &c); err != nil {
		return report{ID: c.ID, Error: err.Error()}
	}
	r, err := p.play(&c)
	if err != nil {
		return report{ID: c.ID, Error: err.Error()}
	}
	return r
}

func (p player) play(c *recordedCase) (report, error) {
	values := make([]int, len(c.Dice))
	for i, d := range c.Dice {
		values[i] = d[1]
	}
	dice := rngtest.Record(rngtest.Script(values...))
	s, err := newStage(p.rules, dice, &c.Given)
	if err != nil {
		return report{}, err
	}
	s.watch = p.watch
	if err := errors.Join(p.action.perform(s), s.unanswered); err != nil {
		return report{}, err
	}
	s.noteState()
	if p.action.omit != nil {
		p.action.omit(s.given, &s.then)
	}
	s.dropUnchanged()
	r := report{ID: c.ID, Dice: make([]die, len(dice.Rolls)), Then: &s.then}
	for i, roll := range dice.Rolls {
		r.Dice[i] = die{roll.Sides, roll.Value}
	}
	return r, nil
}
