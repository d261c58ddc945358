package spell_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A spell of the family "scroll" works like that scroll.
func ExampleInvoke_scroll() {
	scene := item.NewScene(rng.New(1))
	sword := &item.Gear{Class: item.Weapon, State: item.State{Slot: item.Wielded, Beatitude: item.Cursed}}
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, sword) }
	if err := spell.Invoke(scene, spellbook.RemoveCurse); err != nil {
		log.Fatal(err)
	}
	fmt.Println(sword.Beatitude)
	// Output:
	// uncursed
}

// A spell of the family "status" gives the hero a condition.
func ExampleInvoke_status() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Afflict); ok {
			fmt.Println(e.Status, "for", e.Turns, "turns")
		}
	})
	if err := spell.Invoke(scene, spellbook.HasteSelf); err != nil {
		log.Fatal(err)
	}
	// Output:
	// hasted for 105 turns
}

// A spell of the family "cure" ends conditions.
func ExampleInvoke_cure() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Is.Add(item.Blind)
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Cure); ok {
			fmt.Println("no longer", e.Status)
		}
	})
	if err := spell.Invoke(scene, spellbook.CureBlindness); err != nil {
		log.Fatal(err)
	}
	// Output:
	// no longer blind
}

// A spell of the family "search" first asks whether there is anything to show.
func ExampleInvoke_search() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.Find:
			e.Found = event.Elsewhere
		case *event.Reveal:
			fmt.Println("show the", e.What)
		}
	})
	if err := spell.Invoke(scene, spellbook.DetectTreasure); err != nil {
		log.Fatal(err)
	}
	// Output:
	// show the objects
}

// A spell of the family "reveal" uncovers part of the map.
func ExampleInvoke_reveal() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Reveal); ok {
			fmt.Println("show what is", e.What, "within", e.Radius, "squares")
		}
	})
	if err := spell.Invoke(scene, spellbook.DetectUnseen); err != nil {
		log.Fatal(err)
	}
	// Output:
	// show what is hidden within 8 squares
}

func ExampleInvoke_protection() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Level, scene.Hero.AC = 8, 10
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Protect); ok {
			fmt.Println(e.By, "points of armor, which last", e.Turns, "turns each")
		}
	})
	if err := spell.Invoke(scene, spellbook.Protection); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 4 points of armor, which last 10 turns each
}

func ExampleInvoke_restoration() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Drained.Add(rules.Strength)
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Affect); ok {
			fmt.Println(e.Effect, e.Attribute)
		}
	})
	if err := spell.Invoke(scene, spellbook.RestoreAbility); err != nil {
		log.Fatal(err)
	}
	// Output:
	// restore str
}

func ExampleInvoke_familiar() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Summon); ok {
			fmt.Println("make", e.Count, e.Mood, "monster")
		}
	})
	if err := spell.Invoke(scene, spellbook.CreateFamiliar); err != nil {
		log.Fatal(err)
	}
	// Output:
	// make 1 tame monster
}

func ExampleInvoke_jump() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &item.Point{X: 2, Y: 1}
		case *event.Teleport:
			fmt.Println("move the hero to", e.At)
		}
	})
	if err := spell.Invoke(scene, spellbook.Jumping); err != nil {
		log.Fatal(err)
	}
	// Output:
	// move the hero to {2 1}
}

// A beam strikes each monster in a line.
func ExampleWalk_beam() {
	scene := item.NewScene(rng.New(1))
	monsters := []item.Monster{{Noun: "jackal", At: item.Point{X: 2}, AC: 10}, {Noun: "newt", At: item.Point{X: 3}, AC: 10}}
	scene.Monsters = func([]item.Monster) []item.Monster { return monsters }
	open := func(item.Point) spell.Square { return spell.Floor }
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickDirection:
			e.Direction = &item.Point{X: 1}
		case *event.Zap:
			if err := spell.Walk(scene, e, open); err != nil {
				log.Fatal(err)
			}
		case *event.Damage:
			fmt.Println("the", e.Who.Noun, "takes", e.HP)
		}
	})
	if err := spell.Invoke(scene, spellbook.ForceBolt); err != nil {
		log.Fatal(err)
	}
	// Output:
	// the jackal takes 18
	// the newt takes 18
}

// A ray bounces off the walls of a corridor. The game draws each square that it enters.
func ExampleWalk_ray() {
	scene := item.NewScene(rng.New(1))
	level := [][]byte{
		[]byte("##############"),
		[]byte("#@...........#"),
		[]byte("#............#"),
		[]byte("#............#"),
		[]byte("##############"),
	}
	square := func(p item.Point) spell.Square {
		if p.X < 1 || p.X > 12 || p.Y < 1 || p.Y > 3 {
			return spell.Wall
		}
		return spell.Floor
	}
	scene.Hero.At = item.Point{X: 1, Y: 1}
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickDirection:
			e.Direction = &item.Point{X: 1, Y: 1}
		case *event.Zap:
			if err := spell.Walk(scene, e, square); err != nil {
				log.Fatal(err)
			}
		case *event.Trail:
			if square(e.At) == spell.Floor {
				level[e.At.Y][e.At.X] = '*'
			}
		}
	})
	if err := spell.Invoke(scene, spellbook.MagicMissile); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", bytes.Join(level, []byte("\n")))
	// Output:
	// ##############
	// #@.....*.*...#
	// #.*...*......#
	// #..*.*.......#
	// ##############
}

// Chain lightning reaches two squares, and goes on from each monster that it hurts.
func ExampleWalk_chain() {
	scene := item.NewScene(rng.New(1))
	monsters := []item.Monster{
		{Noun: "jackal", At: item.Point{X: 2}}, {Noun: "newt", At: item.Point{X: 4, Y: 2}}, {Noun: "distant rat", At: item.Point{X: -4}},
	}
	scene.Monsters = func([]item.Monster) []item.Monster { return monsters }
	open := func(item.Point) spell.Square { return spell.Floor }
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.Zap:
			if err := spell.Walk(scene, e, open); err != nil {
				log.Fatal(err)
			}
		case *event.Damage:
			fmt.Println("the", e.Who.Noun, "takes", e.HP)
		}
	})
	if err := spell.Invoke(scene, spellbook.ChainLightning); err != nil {
		log.Fatal(err)
	}
	// Output:
	// the jackal takes 9
	// the newt takes 8
}

// A skilled hero's fireball is a burst of explosions around a chosen square.
func ExampleInvoke_burst() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Level, scene.Hero.Skills = 10, map[item.School]item.Skill{}
	scene.Hero.Skills[rules.Attack] = item.Skilled
	monsters := []item.Monster{{Noun: "troll", At: item.Point{X: 5}, HP: 20}}
	scene.Monsters = func([]item.Monster) []item.Monster { return monsters }
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &monsters[0].At
		case *event.Explode:
			if err := fire.Explode(scene, e); err != nil {
				log.Fatal(err)
			}
		case *event.Damage:
			monsters[0].HP -= e.HP
			e.Killed = monsters[0].HP <= 0
			fmt.Println("the troll has", monsters[0].HP, "hit points")
		}
	})
	if err := spell.Invoke(scene, spellbook.Fireball); err != nil {
		log.Fatal(err)
	}
	// Output:
	// the troll has 14 hit points
	// the troll has 8 hit points
	// the troll has 2 hit points
	// the troll has -4 hit points
}
