package main

import (
	"strings"

	"github.com/inkwick/inkwick/item"
)

// draw prints the map, and adds to it what the hero sees. Below it are the hero's numbers, items and spells.
func (g *game) draw() {
	for y := range height {
		row := make([]rune, width)
		for x := range row {
			p := item.Point{X: x, Y: y}
			if g.light.Seen(p) {
				g.Known[p] = true
			}
			row[x] = g.glyph(p)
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
	ref, occupied := g.creatureAt(p)
	pile := g.Ground.At(p)
	switch {
	case p == g.hero().At:
		return '@'
	case occupied && g.light.Seen(p):
		return rune(g.Creatures[ref].Noun[0])
	case !g.Known[p]:
		return ' '
	case len(pile) > 0:
		return g.rules.Symbol(pile[0].Type().Class)
	case g.open(p):
		return '.'
	}
	return '#'
}
