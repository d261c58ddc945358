package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
)

const savePath = "starter.sav"

type saveFile struct {
	World   world
	Library loot.Save
}

// save stores the game's own world beside the library's part.
func (g *game) save() error {
	library, err := loot.NewSave(g.scene, g.pack)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(saveFile{World: g.world, Library: library}); err != nil {
		return err
	}
	return replaceFile(savePath, data.Bytes())
}

// replaceFile renames a complete new file over the old one, so that a crash leaves one or the other.
func replaceFile(path string, data []byte) error {
	file, err := os.Create(path + ".new")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// load goes on with the saved game, under the present rules.json. After an error, nothing has changed.
func (g *game) load() error {
	saved, err := readSave(savePath)
	if err != nil {
		return err
	}
	scene := item.NewScene(nil) // the save has the dice
	pack, err := saved.Library.Restore(scene)
	if err != nil {
		return err
	}
	if _, err := loot.ChangeRules(scene, g.rules, pack, saved.World.Ground.Items()); err != nil {
		return err
	}
	g.world = saved.World
	g.pack = pack
	g.join(scene)
	return nil
}

func readSave(path string) (*saveFile, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var saved saveFile
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&saved); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if saved.World.hero() == nil {
		return nil, fmt.Errorf("%s has no hero", path)
	}
	for at, pile := range saved.World.Floor {
		saved.World.Ground.Put(at, pile...)
	}
	saved.World.Floor = nil
	return &saved, nil
}
