package upgrade_test

import (
	"encoding/json"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
)

// These are the moves that came with format 2.

func (g *game) useOwn(it *item.Gear) {
	if class := g.Rules.Class(it.Class); class != nil && class.Use != "" {
		g.note(g.Look(it.Type()), g.Identified(it.Type()))
		pack := loot.Pack{it}
		g.note(pack.Use(g.Scene, it))
	}
}

func movesOn(stored loot.Floor) []move {
	return []move{{"let the floor burn down", func(g *game) {
		var floor loot.Floor
		must(0, json.Unmarshal(must(json.Marshal(stored)), &floor))
		for range 6 {
			lighting := must(floor.Light(g.Scene))
			var lit []int
			for x := -2; x < 8; x++ {
				if lighting.Lit(item.Point{X: x}) {
					lit = append(lit, x)
				}
			}
			g.note(lit, floor.Tick(g.Scene, 20))
		}
		for at, pile := range floor.All() {
			for _, it := range pile {
				g.note(at, it)
			}
		}
	}}}
}
