package main

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A duel is one use of a spell on open ground, aimed at a target to the east of the hero. Both stay at 50 hit points of 100.
type duel struct {
	kind      item.Type
	beatitude item.Beatitude
	level     int
	distance  int // to the target

	// is has the conditions of both, which are those without which some step would pass them by.
	is item.Conditions
}

// A tally has the hit points of a duel, for each of the measures.
type tally [len(measures)]int

var measures = [...]string{"damage to the target", "healing of the target", "damage to the caster", "healing of the caster"}

func newDuel(r *rules.Ruleset, kind item.Type) duel {
	d := duel{kind: kind, level: 1}
	d.suit(r.Spell(kind))
	// From three squares away, a small ball spares its caster.
	for d.distance = 3; d.distance > 1 && !d.reaches(r); {
		d.distance--
	}
	return d
}

// reaches reports whether a beginner's spell gets as far as the target in each of many tries.
func (d duel) reaches(r *rules.Ruleset) bool {
	const tries = 100
	dice := rng.New(1)
	for range tries {
		if _, reached, _ := d.play(r, dice); !reached { // any error comes again in the survey
			return false
		}
	}
	return true
}

func (d *duel) suit(step *rules.Spell) {
	if len(step.Only) > 0 {
		d.is.Add(step.Only[0])
	}
	if step.Strike == rules.StrikeTurn {
		d.is.Add(item.Undead)
	}
	for _, next := range slices.Concat(step.OneOf, step.Then) {
		d.suit(&next)
	}
}

func (d duel) String() string {
	if len(d.is) > 0 {
		return fmt.Sprint(d.kind, " ", d.is)
	}
	return d.kind.String()
}

func (d duel) play(r *rules.Ruleset, dice rng.Source) (t tally, reached bool, err error) {
	const hp, maxHP = 50, 100
	target := item.Monster{Ref: 1, At: item.Point{X: d.distance}, Level: 1, HP: hp, MaxHP: maxHP, Is: d.is, Pack: leathers()}
	s := &item.Scene{Rules: r, Dice: dice, Memory: &item.Memory{}, Hero: item.Hero{Level: d.level, Int: 12, HP: hp, MaxHP: maxHP, Is: d.is}}
	s.Square = func(item.Point) spell.Square { return spell.Floor }
	s.Monsters = func(list []item.Monster) []item.Monster { return append(list, target) }
	s.Host = item.HostFunc(func(e item.Event) {
		of := t[:2]
		if !e.Note().Who.Monster {
			of = t[2:]
		}
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &target.At
		case *event.PickDirection:
			e.Direction = &item.Point{X: 1}
		case *event.Trail:
			reached = reached || e.At == target.At
		case *event.Damage:
			of[0] += e.HP
		case *event.Heal:
			of[1] += e.HP
		}
	})
	pack, state := loot.Pack(leathers()), item.State{Beatitude: d.beatitude}
	s.Pack = pack.List
	switch d.kind.Class {
	case item.Book:
		err = spell.Invoke(s, d.kind.Kind)
	case item.Scroll:
		_, err = (&scroll.Scroll{Kind: d.kind.Kind, State: state}).Read(s)
	default:
		gear := &item.Gear{Class: d.kind.Class, Kind: d.kind.Kind, State: state}
		if r.Class(gear.Class).Use == rules.Charged {
			gear.Charges = 1
		}
		pack = append(pack, gear)
		_, err = pack.Use(s, gear)
	}
	return t, reached, err
}
