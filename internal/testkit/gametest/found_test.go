package gametest_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// Each test here is the plain form of something that a long random game has found.

func TestANameWithStrayBytesSurvivesASave(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Host = item.HostFunc(func(e item.Event) {
		if offer, ok := e.(*event.OfferName); ok {
			offer.Name = "caf\xe9"
		}
	})
	c := scroll.Scroll{Kind: scroll.ConfuseMonster}
	if _, err := c.Read(s); err != nil {
		t.Fatal(err)
	}
	save, err := loot.NewSave(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	var loaded item.Scene
	if _, err := save.Restore(&loaded); err != nil {
		t.Fatal(err)
	}
	if got, want := loaded.Memory.Names[c.Type()], s.Memory.Names[c.Type()]; got != want || got == "" {
		t.Errorf("loaded the name %q, saved %q", got, want)
	}
}

func TestNoChangeFollowsForAnItemThatTheHostHasDestroyed(t *testing.T) {
	s, changes := item.NewScene(rng.New(1)), 0
	s.Host = item.HostFunc(func(e item.Event) {
		if change, ok := e.(*event.Change); ok {
			changes++
			change.Item.Common().Gone = true
		}
	})
	c := scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}
	if err := c.Cancel(s); err != nil || changes != 1 {
		t.Errorf("%d changes, want 1; error %v", changes, err)
	}
}

func TestAHeroWhoDiesOfARestorationGetsNoPractice(t *testing.T) {
	s, dead := item.NewScene(rng.New(1)), false
	s.Rules.Casting.NeverFails, s.Memory.Spells = true, []item.Spell{{Kind: spellbook.RestoreAbility, Turns: 9000}}
	s.Hero.Energy, s.Hero.MaxEnergy, s.Hero.Drained = 50, 50, rules.Set[rules.Stat]{rules.Wisdom}
	s.Host = item.HostFunc(func(e item.Event) {
		if dead && troubles(e) {
			t.Errorf("the dead hero gets %s", e.Note().ID)
		}
		if e, ok := e.(*event.Affect); ok {
			e.Killed, dead = true, true
		}
	})
	if _, err := spell.Cast(s, spellbook.RestoreAbility); err != nil || !dead {
		t.Errorf("the hero is dead: %t; error: %v", dead, err)
	}
}
