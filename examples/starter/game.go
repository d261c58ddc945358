package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/gob"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

type game struct {
	world
	scene *item.Scene
	pack  loot.Pack
	words *message.Catalogue
	in    *bufio.Scanner
	out   *log.Logger
	err   error // the first one, which ends the game
}

func (g *game) check(err error) { g.err = cmp.Or(g.err, err) }

func (g *game) start(seed uint64) {
	scene := item.NewScene(rng.New(seed))
	g.world = newWorld(scene.Dice)
	g.join(scene)
	ruleset, err := rules.Parse(rulesJSON)
	scene.Rules = ruleset
	g.check(cmp.Or(err, scene.Deal())) // Deal shuffles the labels and covers
	for range 16 {
		find, err := loot.Random(scene, rules.Dungeon)
		g.check(err)
		g.Floor[g.randomSquare(scene.Dice)] = loot.Pack{find.Item}
	}
	g.pack, err = loot.Kit(scene)
	g.check(err)
}

// join tells a scene how to reach the game.
func (g *game) join(scene *item.Scene) {
	g.scene, scene.Host = scene, item.HostFunc(g.handle)
	scene.Pack = func([]item.Item) []item.Item { return g.pack }
	scene.Monsters = g.monsters
	scene.ReadHero = func() item.Hero {
		return item.Hero{
			Role: "delver", Level: 3, Int: 18, AC: 8, MaxHP: maxHP, MaxEnergy: maxEnergy,
			At: g.hero().At, Is: g.hero().Timers.Conditions(), Energy: g.Energy,
		}
	}
}

func (g *game) monsters(list []item.Monster) []item.Monster {
	for _, ref := range slices.Sorted(maps.Keys(g.Creatures)) {
		if c := g.Creatures[ref]; c != g.hero() && c.HP > 0 {
			m := item.Monster{Ref: ref, Noun: c.Noun, At: c.At, HP: c.HP, AC: 8, Is: c.Timers.Conditions()}
			if g.sees(c.At) {
				m.Is.Add(item.Seen, item.InView, item.InLine)
			}
			list = append(list, m)
		}
	}
	return list
}

func (g *game) sees(p item.Point) bool {
	for _, radius := range g.pack.Lights(g.scene.Rules) {
		if p.InCircle(g.hero().At, radius) {
			return !g.hero().Timers.Has(item.Blind)
		}
	}
	return false
}

// endTurn lets the world move, and goes on for as long as the hero cannot.
func (g *game) endTurn() {
	for _, m := range g.monsters(nil) {
		g.moveMonster(m)
	}
	for _, c := range g.Creatures {
		c.Timers.Tick(1)
	}
	g.Energy = min(g.Energy+1, maxEnergy)
	g.check(loot.TickLevel(g.scene, 1, maps.All(g.Floor), g.sees)) // burns every light
	if is := g.hero().Timers; !g.over() && (is.Has(item.Paralyzed) || is.Has(item.Asleep)) {
		g.endTurn()
	}
}

func (g *game) moveMonster(m item.Monster) {
	way := g.hero().At.Sub(m.At)
	switch step := (item.Point{X: cmp.Compare(way.X, 0), Y: cmp.Compare(way.Y, 0)}); {
	case g.over(), m.Is.Has(item.Asleep), g.hero().Timers.Has(item.Invisible):
	case m.Is.Has(item.Fleeing):
		g.place(g.Creatures[m.Ref], m.At.Sub(step))
	case way == step:
		g.handle(&event.Damage{Notice: item.Notice{ID: "game.bite", Word: m.Noun}, HP: 1})
	case m.At.Moves(g.hero().At) < 6:
		g.place(g.Creatures[m.Ref], m.At.Add(step))
	}
}

func (g *game) over() bool { return g.err != nil || g.hero().HP <= 0 || g.hero().At.X == width-1 }

type saveFile struct {
	World   world
	Library loot.Save
}

func (g *game) save() error {
	library, err := loot.NewSave(g.scene, g.pack)
	var file bytes.Buffer
	if err := cmp.Or(err, gob.NewEncoder(&file).Encode(saveFile{g.world, library})); err != nil {
		return err
	}
	return os.WriteFile("starter.sav", file.Bytes(), 0o600)
}

func (g *game) load() error {
	data, err := os.ReadFile("starter.sav")
	var saved saveFile
	if err := cmp.Or(err, gob.NewDecoder(bytes.NewReader(data)).Decode(&saved)); err != nil {
		return err
	}
	pack, err := saved.Library.Restore(g.scene)
	if err == nil {
		g.world, g.pack = saved.World, pack
	}
	return err
}
