package loot

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/spellbook"
)

// Tick lets so many game turns pass for the hero: it ages spells as [spellbook.Age]
// does, and then burns each lit [item.Light] of the scene's pack, in order. Call it once
// a turn with 1, whatever the hero is doing. Lights elsewhere are the game's to burn.
func Tick(s *item.Scene, turns int) error {
	return act.Alone(s, func(a act.Act) {
		lights := a.Select(a.Pack(), burning)
		if a.Refuse(act.CheckAll(s.Rules, lights)) || a.Refuse(spellbook.Age(s, turns)) {
			return
		}
		for _, it := range lights {
			if light, ok := it.(item.Light); ok && !it.Common().Gone {
				a.Report(light.Burn(s, item.InPack(), turns))
			}
		}
	})
}

func burning(it item.Item) bool {
	light, ok := it.(item.Light)
	return ok && light.Flame().Lit
}
