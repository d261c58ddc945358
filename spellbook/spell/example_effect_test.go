package spell_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A ball of the game's own bursts on a chosen square. A wall shelters the bat.
func ExampleCast_ball() {
	ruleset, err := rules.Parse([]byte(`{"base": "none", "casting": {"neverFails": true}, "books": {"rows": [
		{"kind": "acid ball", "frequency": 1, "level": 1, "cost": 4,
		 "spell": {"family": "ball", "range": 8, "radius": 2, "strike": "damage", "damageType": "acid", "dice": "2d4"}}]}}`))
	if err != nil {
		log.Fatal(err)
	}
	scene := item.NewScene(rng.New(1))
	scene.Rules, scene.Hero.Energy = ruleset, 10
	scene.Memory.Spells = []item.Spell{{Kind: "acid ball", Turns: item.Forever}}
	scene.Square = func(p item.Point) spell.Square {
		if p.X == 6 {
			return spell.Wall
		}
		return spell.Floor
	}
	scene.Monsters = func([]item.Monster) []item.Monster {
		return []item.Monster{{Ref: 1, Noun: "rat", At: item.Point{X: 4}}, {Ref: 2, Noun: "bat", At: item.Point{X: 7}}}
	}
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &item.Point{X: 5}
		case *event.Damage:
			fmt.Println("the", e.Who.Noun, "takes", e.Type, "damage")
		}
	})
	if _, err := spell.Cast(scene, "acid ball"); err != nil {
		log.Fatal(err)
	}
	// Output:
	// the rat takes acid damage
}

// In GruntHack and EvilHack, monsters cast the hero's own spells. The same row serves both, and each
// event names its caster.
func ExampleInvokeBy() {
	scene := item.NewScene(rng.New(1))
	scene.Square = func(item.Point) spell.Square { return spell.Floor }
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
		if e, ok := e.(*event.Damage); ok && !e.Who.Monster {
			fmt.Printf("(%d damage from the %s)\n", e.HP, e.Caster.Noun)
		}
	})
	cast := func(caster item.Monster, kind item.Kind) {
		if err := spell.InvokeBy(scene, &caster, item.Book.Of(kind), scene.Hero.At); err != nil {
			log.Fatal(err)
		}
	}

	scene.Rules = rules.GruntHack()
	cast(item.Monster{Ref: 1, Noun: "lich", Level: 11, At: item.Point{X: 4}, Is: item.Conditions{item.Seen}}, spellbook.ForceBolt)

	scene.Rules = rules.EvilHack()
	cast(item.Monster{Ref: 2, Noun: "orc shaman", Level: 3, At: item.Point{Y: 3}}, spellbook.MagicMissile) // out of sight
	// Output:
	// The lich casts force bolt.
	// The spell strikes you!
	// (21 damage from the lich)
	// You hear something cast a spell.
	// The spell strikes you!
	// (11 damage from the orc shaman)
}
