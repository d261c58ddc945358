package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/rng"
)

var errDamaged = errors.New("the saved game is damaged")

// A saved game has the library's part beside the game's own.
type saved struct {
	Library loot.Save
	Clues   identify.Save
	Game    *game
}

func (g *game) save(path string) error {
	library, err := loot.NewSave(g.scene, nil)
	if err != nil {
		return err
	}
	data, err := json.Marshal(saved{library, g.tracker.Save(), g})
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

func load(lang language, path string) (*game, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	g := emptyGame(lang, rng.New(0))
	file := saved{Game: g}
	if err = json.Unmarshal(data, &file); err == nil {
		_, err = file.Library.Restore(g.scene)
	}
	if err == nil {
		g.tracker, err = file.Clues.Restore(g.scene.Rules)
	}
	if err == nil {
		err = g.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %w", path, errDamaged, err)
	}
	g.look()
	g.say("Welcome back.")
	return g, nil
}

// validate reports what the game could not go on with.
func (g *game) validate() error {
	if h := &g.Hero; g.Level == nil || h.Stats == nil || h.Skills == nil || h.Practice == nil {
		return errors.New("it lacks a level or a hero")
	}
	for _, c := range g.creatures() {
		if c == nil || c.species() == nil || c.Status == nil || !c.At.In(bounds) {
			return errors.New("a creature is impossible")
		}
	}
	foreign := func(it item.Item) bool { return item.GearOf(it) != nil && wareOf(item.GearOf(it)) == nil }
	for pack := range g.packs {
		if err := pack.Validate(g.scene.Rules); err != nil {
			return err
		}
		if slices.ContainsFunc(*pack, foreign) {
			return errors.New("an item is unknown")
		}
	}
	g.sync()
	return g.scene.Validate()
}
