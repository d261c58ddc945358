package loot_test

import (
	"encoding/json"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
)

// fortyItems returns a game with shuffled looks and a pack of 40 items, half of them identified.
func fortyItems(b *testing.B, r *rules.Ruleset) (*item.Scene, []item.Item) {
	s := sceneOf(r, item.Wizard)
	if err := s.Deal(); err != nil {
		b.Fatal(err)
	}
	classes := []item.Class{item.Book, item.Scroll, item.Scroll, item.Lamp, item.Marker}
	var pack []item.Item
	for i := range 40 {
		it := must(loot.New(s, classes[i%len(classes)].Of("")))
		it.Common().Ref, it.Common().Known.Look = item.Ref(i+1), true
		if i%2 == 0 {
			s.Memory.Discover(it.Type())
		}
		pack = append(pack, it)
	}
	return s, pack
}

func BenchmarkSaveAndRestore(b *testing.B) {
	b.Run("one game", func(b *testing.B) {
		s, pack := fortyItems(b, rules.NetHack500())
		for b.Loop() {
			pack = must(must(loot.NewSave(s, pack)).Restore(s))
		}
	})
	b.Run("through a JSON file", func(b *testing.B) {
		s, pack := fortyItems(b, rules.NetHack500())
		for b.Loop() {
			var save loot.Save
			if err := json.Unmarshal(must(json.Marshal(must(loot.NewSave(s, pack)))), &save); err != nil {
				b.Fatal(err)
			}
			pack = must(save.Restore(s))
		}
	})
}
