package docs_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/rng"
)

func TestBothSavesNeedFieldNames(t *testing.T) {
	type saveFile struct {
		Hero    item.Hero
		Items   loot.Save
		Tracker identify.Save
	}
	type (
		items    = loot.Save
		evidence = identify.Save
		Items    struct{ items }
		Evidence struct{ evidence }
	)
	scene := item.NewScene(rng.New(1))
	save, _ := loot.NewSave(scene, nil)
	tracker, _ := identify.New(scene.Rules)
	restore := func(items loot.Save, evidence identify.Save) error {
		_, first := items.Restore(scene)
		_, second := evidence.Restore(scene.Rules)
		return errors.Join(first, second)
	}

	named := throughJSON(t, saveFile{scene.Hero, save, tracker.Save()})
	if err := restore(named.Items, named.Tracker); err != nil {
		t.Error(err)
	}
	embedded := throughJSON(t, struct {
		Items
		Evidence
	}{Items{save}, Evidence{tracker.Save()}})
	if err := restore(embedded.items, embedded.evidence); err == nil || strings.Count(err.Error(), "give it a field name") != 2 {
		t.Errorf("got %v", err)
	}
}

func throughJSON[T any](t *testing.T, value T) (back T) {
	t.Helper()
	data, err := json.Marshal(value)
	if err := errors.Join(err, json.Unmarshal(data, &back)); err != nil {
		t.Fatal(err)
	}
	return back
}
