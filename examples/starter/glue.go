package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// start begins a new game.
func (g *game) start(seed uint64) error {
	scene := item.NewScene(rng.New(seed))
	scene.Rules = g.rules
	g.world = newWorld(scene.Dice)
	g.join(scene)
	if err := scene.Deal(); err != nil { // shuffles the looks of runes, books and potions
		return err
	}
	for range 20 {
		find, err := loot.Random(scene, rules.Dungeon)
		if err != nil {
			return err
		}
		g.Ground.Put(g.randomSquare(scene.Dice), find.Item)
	}
	kit, err := loot.Kit(scene)
	g.pack = kit
	return err
}

// join tells a scene how to reach the game.
func (g *game) join(scene *item.Scene) {
	g.scene = scene
	scene.Host = item.HostFunc(g.handle)
	scene.ReadHero = g.describeHero
	scene.Monsters = g.listMonsters
	scene.Square = g.square
	scene.Pack = g.pack.List
	scene.Floor = g.Ground.List
}

func (g *game) describeHero() item.Hero {
	hero := g.hero()
	return item.Hero{
		Role: "delver", Level: 3, Int: 18,
		HP: hero.HP, MaxHP: maxHP,
		Energy: g.Energy, MaxEnergy: maxEnergy,
		At: hero.At, Is: hero.Timers.Conditions(),
	}
}

func (g *game) describeMonster(ref item.Ref) item.Monster {
	c := g.Creatures[ref]
	m := item.Monster{Ref: ref, Noun: c.Noun, Level: 1, HP: c.HP, MaxHP: monsterHP, At: c.At, Is: c.Timers.Conditions()}
	if g.light.Seen(c.At) {
		m.Is.Add(item.Seen) // messages call any other monster "something"
	}
	return m
}

func (g *game) listMonsters(list []item.Monster) []item.Monster {
	for _, ref := range g.livingMonsters() {
		list = append(list, g.describeMonster(ref))
	}
	return list
}

// handle is the host. It shows each event, and then carries it out or answers it.
func (g *game) handle(e item.Event) {
	if text := g.words.Text(g.scene, e); text != "" {
		g.out.Println(text)
	}
	who := g.Creatures[e.Note().Who.Ref]
	switch e := e.(type) {
	case *event.Damage:
		e.Killed = g.wound(e.Who, e.HP)
	case *event.Heal:
		who.HP = min(who.HP+e.HP, maxHP) // only the hero is ever healed
	case *event.Afflict, *event.Cure:
		who.Timers.Apply(e)
	case *event.Teleport:
		if e.To == event.ChosenSquare {
			who.At = e.At
		} else {
			who.At = g.randomSquare(g.scene.Dice) // the cave has no other level
		}
	case *event.Energy:
		g.Energy = e.Energy
	case *event.Reveal:
		g.revealCave()
	case *event.PickPoint:
		e.Point = g.aim(e.MaxMoves)
	}
}
