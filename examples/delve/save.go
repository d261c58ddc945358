package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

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

func (g *game) encode() ([]byte, error) {
	library, err := loot.NewSave(g.scene, nil)
	if err != nil {
		return nil, err
	}
	return json.Marshal(saved{library, g.tracker.Save(), g})
}

// save writes the game through a temporary file, so that a failure leaves the last save whole.
func (g *game) save(path string) (err error) {
	data := g.checkpoint
	if data == nil {
		g.stop()
		if data, err = g.encode(); err != nil {
			return err
		}
	}
	file, err := os.CreateTemp(filepath.Dir(path), "delve-*.tmp")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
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
		err = cmp.Or(g.gatherPiles(data), g.validate())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %w", path, errDamaged, err)
	}
	g.upgrade()
	g.look()
	g.say("Welcome back.")
	return g, nil
}

// validate reports what a loaded game could not go on with.
func (g *game) validate() error {
	if h := &g.Hero; g.Level == nil || h.Stats == nil || h.Skills == nil || h.Practice == nil {
		return errors.New("it lacks a level or a hero")
	}
	for _, c := range g.creatures() {
		if c == nil || c.species() == nil || !c.At.In(bounds) {
			return errors.New("a creature is impossible")
		}
	}
	for _, it := range g.items() {
		if gear := item.GearOf(it); gear != nil && wareOf(gear) == nil {
			return errors.New("an item is unknown")
		}
	}
	return cmp.Or(g.items().Validate(g.scene.Rules), g.scene.Validate())
}
