package main

// This file has all that the game knows of its earlier saves.

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
)

// gatherPiles moves to the floor any piles that a save has on its squares, each from the top down.
func (g *game) gatherPiles(data []byte) error {
	var file struct {
		Game struct {
			Level struct {
				Squares [mapHeight][mapWidth]struct{ Pile loot.Pack }
			}
		}
	}
	err := json.Unmarshal(data, &file)
	for p := range bounds.Points() {
		pile := file.Game.Level.Squares[p.Y][p.X].Pile
		slices.Reverse(pile)
		g.Floor.Put(item.Point(p), pile...)
	}
	return err
}

// upgrade mends a valid game from the first release, which saved "no limit" as 0 turns and had no traits for casting.
func (g *game) upgrade() {
	for _, c := range g.creatures() {
		for condition, turns := range c.Status {
			c.Status[condition] = cmp.Or(turns, item.Forever)
		}
	}
	for _, it := range g.items() {
		if gear := item.GearOf(it); gear != nil {
			gear.Traits.Add(wareOf(gear).traits...)
		}
	}
}
