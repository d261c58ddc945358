package main

import (
	"fmt"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/spellbook/spell"
)

var directions = map[string]item.Point{
	"n": {Y: -1}, "s": {Y: 1}, "e": {X: 1}, "w": {X: -1}, "wait": {},
	"ne": {X: 1, Y: -1}, "nw": {X: -1, Y: -1}, "se": {X: 1, Y: 1}, "sw": {X: -1, Y: 1},
}

// read returns the next line that is not empty, tidied. At the end of the input it returns "quit".
func (g *game) read() string {
	for g.in.Scan() {
		if words := strings.Fields(strings.ToLower(g.in.Text())); len(words) > 0 {
			return strings.Join(words, " ")
		}
	}
	g.check(g.in.Err())
	return "quit"
}

func (g *game) play() {
	g.handle(&item.Notice{ID: "game.help"})
	for !g.over() {
		g.draw()
		switch line := g.read(); {
		case line == "quit":
			return
		case line == "save":
			g.report(g.save())
		case line == "load":
			g.report(g.load())
		case g.command(line):
			g.endTurn()
		}
	}
	g.handle(&item.Notice{ID: "game.over", N: max(g.hero().HP, 0)})
}

func (g *game) report(err error) {
	if err != nil {
		g.out.Println(err)
	}
}

// command carries out a line of the player's, and reports whether that took a turn.
func (g *game) command(line string) bool {
	if step, ok := directions[line]; ok {
		g.walk(g.hero().At.Add(step))
		return true
	}
	for i, it := range g.pack {
		switch line {
		case fmt.Sprint("use ", i+1):
			return g.use(it)
		case fmt.Sprint("drop ", i+1):
			g.Floor[g.hero().At] = append(g.Floor[g.hero().At], it)
			return g.pack.Drop(it)
		}
	}
	for _, known := range g.scene.Memory.Spells {
		if line == "cast "+g.words.Kind(item.Book.Of(known.Kind)) {
			result, err := spell.Cast(g.scene, known.Kind)
			g.check(err)
			return result.Time
		}
	}
	g.handle(&item.Notice{ID: "game.help"})
	return false
}

// use reads or lights an item. A book takes several turns, and a wound interrupts the study.
func (g *game) use(it item.Item) bool {
	result, err := g.pack.Use(g.scene, it)
	for hp := g.hero().HP; err == nil && result.Busy; result, err = g.pack.Continue(g.scene) {
		if g.endTurn(); g.hero().HP < hp {
			return false
		}
	}
	g.check(err)
	return result.Time
}

func (g *game) walk(to item.Point) {
	g.place(g.hero(), to)
	for _, m := range g.monsters(nil) {
		if m.At == to {
			g.handle(&event.Damage{Notice: item.Notice{ID: "game.hit", Who: m.Who()}, HP: 2})
		}
	}
	for _, it := range g.Floor[g.hero().At] {
		_, err := g.pack.PickUp(g.scene, it) // the list under the map then shows it
		g.check(err)
	}
	delete(g.Floor, g.hero().At)
}

func (g *game) draw() {
	for y := range height {
		row := make([]rune, width)
		for x := range row {
			row[x] = g.glyph(item.Point{X: x, Y: y})
		}
		g.out.Println(strings.TrimRight(string(row), " "))
	}
	g.out.Println(g.words.Term("health"), g.hero().HP, g.words.Term("energy"), g.Energy)
	for i, it := range g.pack {
		g.out.Printf("use %d: %s", i+1, g.words.Line(g.scene, it))
	}
	for _, known := range g.scene.Memory.Spells {
		g.out.Println("cast", g.words.Kind(item.Book.Of(known.Kind)))
	}
}

func (g *game) glyph(p item.Point) rune {
	g.Known[p] = g.Known[p] || g.sees(p)
	switch c := g.creatureAt(p); {
	case c == g.hero():
		return '@'
	case c != nil && g.sees(p):
		return rune(c.Noun[0])
	case !g.Known[p]:
		return ' '
	case len(g.Floor[p]) > 0:
		return g.Floor[p][0].Type().Class.Symbol()
	case g.Cave[p] == spell.Floor:
		return '.'
	}
	return '#'
}
