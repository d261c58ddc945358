package main

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

// A species is one kind of monster.
type species struct {
	name       string
	symbol     rune
	color      rules.Color
	depth      int // the least at which it roams, or 0 if it never does
	level      int
	damage     int // the sides of its attack's die
	resistance int // to magic, in percent
	is         item.Conditions
	breed      event.BreedTraits
	spells     []item.Kind // those of the hero's that it casts
}

const (
	fireAnt    = "fire ant"
	lich       = "lich"
	shopkeeper = "shopkeeper"
	wizard     = "wizard"
)

var (
	beast     = item.Conditions{item.Mindless, item.NoHands, item.Small}
	steadfast = item.Conditions{item.Unchanging, item.DrainResistant} // the hero
)

// The rules summon acid blobs, both lights and the djinni by name.
var bestiary = []*species{
	{name: "newt", symbol: ':', color: "yellow", depth: 1, damage: 2, is: beast},
	{name: "jackal", symbol: 'd', color: "brown", depth: 1, level: 1, damage: 3, is: beast},
	{name: event.AcidBlob, symbol: 'b', color: "green", depth: 1, level: 1, damage: 2, is: beast},
	{name: "goblin", symbol: 'o', color: "gray", depth: 2, level: 2, damage: 5},
	{name: "wolf", symbol: 'd', color: "gray", depth: 3, level: 4, damage: 7, is: beast},
	{name: "gremlin", symbol: 'g', color: "green", depth: 3, level: 4, damage: 6, resistance: 25, is: item.Conditions{item.LightHating}},
	{name: fireAnt, symbol: 'a', color: "red", depth: 4, level: 3, damage: 7, is: item.Conditions{item.Mindless, item.NoHands, item.FireResistant}},
	{
		name: "orc shaman", symbol: 'o', color: "bright blue", depth: 4, level: 6, damage: 9, resistance: 10, is: item.Conditions{item.Spellcaster},
		spells: []item.Kind{spellbook.ForceBolt, spellbook.MagicMissile},
	},
	{name: event.YellowLight, symbol: 'y', color: "yellow", level: 3, damage: 3, is: beast},
	{name: event.BlackLight, symbol: 'y', color: "blue", level: 5, damage: 3, is: beast},
	{name: event.Djinni, symbol: '&', color: "yellow", level: 7, damage: 10, resistance: 30, breed: event.BreedTraits{event.Protected}},
	{
		name: lich, symbol: 'L', color: "bright magenta", level: 11, damage: 14, resistance: 60,
		is: item.Conditions{item.Spellcaster, item.ColdResistant, item.Undead, item.Nonliving}, breed: event.BreedTraits{event.Protected, event.Unique},
	},
	{
		name: shopkeeper, symbol: '@', color: "bright cyan", level: 12, damage: 14, resistance: 50,
		is:    item.Conditions{item.Shopkeeper, item.AtPost, item.Untameable, item.Fearless},
		breed: event.BreedTraits{event.Protected, event.Human},
	},
	{name: wizard, symbol: '@', color: "white", level: 5, damage: 6, breed: event.BreedTraits{event.Human, event.Own}},
}

// speciesNamed returns nil if there is no such species.
func speciesNamed(name string) *species {
	return first(bestiary, func(kind *species) bool { return strings.EqualFold(kind.name, name) })
}

// randomSpecies returns one that roams this level, or "" if none is left.
func (g *game) randomSpecies() string {
	var names []string
	for _, kind := range bestiary {
		if age := g.Level.Depth - kind.depth; kind.depth > 0 && age >= 0 && age <= 2 && !slices.Contains(g.Wiped, kind.name) {
			names = append(names, kind.name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return names[g.scene.Dice.IntN(len(names))]
}
